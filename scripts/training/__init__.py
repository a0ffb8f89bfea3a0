"""How voice_host/audio/voices.onnx is made."""
