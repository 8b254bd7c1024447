"""Sentence embedders for GA's router: a model on ONNX, or an Ollama server.

Only the routing pack uses one, and only when `--embedder` names it.
"""
