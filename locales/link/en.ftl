link-damaged = This link is cut off or has been changed. Copy all of it, or ask for it again.
link-too-large = A link can hold at most { $megabytes } MB, like a file.
link-kind-too-new = This link was made by a newer playgraph. Update yours to open it.
