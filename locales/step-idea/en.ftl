lost-idea-finds = This step’s idea, “{ $idea }”, finds { $named }.
