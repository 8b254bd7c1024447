"""Sentence embedders, for GA's router: a model on ONNX, or an Ollama server."""
