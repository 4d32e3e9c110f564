lost-idea-finds = Die Idee dieses Schritts, „{ $idea }“, findet { $named }.
