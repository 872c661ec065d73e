"""The bundled games' rules and bots. They know effects, never individual cards."""
