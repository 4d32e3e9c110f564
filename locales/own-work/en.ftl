deleted-work = { $count ->
    [one] What one team has built in the browser
   *[other] What { $count } teams have built in the browser
}
team-folder-erased = This team is no longer in the class
team-folder-full = Your team has room for { $megabytes } MB in { $files } files, and that is used up. Delete a strategy that you no longer need
team-output-too-large = Your team has room for { $megabytes } MB of results and prints, and this needs more
team-room-used-up = Your team has room for { $megabytes } MB in { $files } files of this kind, and that is used up

actions-for = Actions for { $name }
added-to-own = “{ $name }” is now one of your strategies.
block-changed-since = Someone has changed this block since you opened it. Give yours another name to keep both, or cancel to keep theirs.
block-kept = The block is saved. It is at the end of the palette.
delete-strategy = Delete this strategy?
delete-strategy-about = “{ $name }” and its versions will be gone for good, on all your devices.
delete-strategy-used = These use it, and cannot play without it: { $names }.
deleted-elsewhere = “{ $name }” was deleted on another device.
download-all = Download all
downloading = Your browser is downloading { $file }.
examples = Examples
examples-about = Open one to see how it works. If you change it, you get your own copy.
kind-any-game = Any game
kind-lesson = Lesson
my-strategies = My strategies
name-of-copy = { $name } (copy)
new-strategy = New strategy
no-own-strategies = You have no strategy of your own yet. Begin a new one, or change an example.
not-saved = Your latest changes are not saved. { $cause }
not-saved-question = The latest changes to “{ $name }” could not be saved. Download it first if you want to keep them.
not-saved-title = Not saved
now-your-own = “{ $name }” is your own copy. Every change is saved by itself.
picture-as = Picture ({ $kind })
rename-strategy = Rename the strategy
rules-not-taken = The class's house rules could not be taken on here. { $cause }
saved-by-itself = Every change is saved by itself. To go on at home, download your work.
show-strategy = Show “{ $name }” to others
own-strategy-about = { $kind }, { $count ->
    [one] 1 block
   *[other] { $count } blocks
}
strategy-damaged = It is damaged, and cannot be opened.
strategy-deleted = “{ $name }” is deleted.
undo-changed-since = That step stays, since someone has built on it on another device.
upload-about = You can also drop files, a folder or a ZIP file on this page. A strategy may have up to { $one }, and all together { $all }.
upload-in-part = “{ $name }” is now one of your strategies, without what could not be read. { $cause }
upload-incomplete = It did not arrive whole. Try again.
upload-known = You have “{ $name }” already, just as it is in this file.
upload-line = Line { $line }: { $cause }
upload-needs-block = “{ $name }” is uploaded, but uses the block “{ $block }”, which is not here. In the installed program, choose “More …” and “Export for hand-in”, and upload that file: it holds all that the strategy uses.
upload-needs-strategy = “{ $name }” is uploaded, but uses the strategy “{ $other }”, which is not here. Upload that file too.
upload-no-strategy = It holds no strategy. A strategy's file ends in .yaml.
upload-over-limit = It has more than { $size }.
upload-refused = { $file } was not uploaded. { $cause }
upload-strategy = Upload
uploading = Uploading { $file } …
