script-too-deep-here = The script’s functions and brackets go too deep for this browser. Make it simpler, or run it in the installed program.
