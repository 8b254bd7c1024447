"""GA's intents, guards and router, as the bridge reaches them."""
