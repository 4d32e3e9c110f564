upload-all-over-limit = One upload may have up to { $size } in all.
upload-block-renamed = You have another block “{ $block }”, so the uploaded one is called “{ $new }”. All strategies play as before.
upload-left-out = Left out, since they are of no use here: { $files }
upload-more-lines = There are { $count } more messages. Upload fewer files at once to see them.
upload-none = Nothing was uploaded. { $cause }
upload-nothing = Nothing was uploaded, since there is no strategy in it. A strategy's file ends in .yaml.
upload-numbered = You have another { $file }, so the uploaded one has a number after its name.
upload-odd-path = Its name or its path is too long, or leads out of its folder.
upload-rules-apply = The upload has brought house rules, which now apply here.
upload-set-aside = { $file } does not fit what you have here, so it does not apply. “Download all” has it in the folder “{ $folder }”.
upload-summary = { $strategies ->
        [0] No new strategy
        [one] 1 new strategy
       *[other] { $strategies } new strategies
    }{ $others ->
        [0] {""}
        [one] , and 1 other thing, such as a version or a result
       *[other] , and { $others } other things, such as versions or results
    }.{ $known ->
        [0] {""}
       *[other] {" "}Already here: { $known }.
    }{ $refused ->
        [0] {""}
       *[other] {" "}Not uploaded: { $refused }.
    }
upload-too-many = One upload may have up to { $count } files.
upload-without-keys = The class server's keys and the teams' private work were left out.
zip-damaged = The ZIP file is damaged or incomplete. Download it or make it again.
zip-encrypted = The ZIP file has a password. Unpack it on your device, and upload what is inside.
zip-leads-out = The ZIP file holds “{ $file }”, which leads out of its folder. That is not safe.
zip-too-large = Unpacked, it is too large. One upload may have up to { $size } in all.
zip-unknown-method = The ZIP file is packed in an unusual way. Unpack it on your device, and upload what is inside.
