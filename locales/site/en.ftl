site-cannot-start = playgraph cannot start. Check the connection and load the page again, or try a newer browser.
site-not-stored = This browser is not keeping your work: its storage is full or switched off. Download your work before you close this page.
site-restarted = Something went wrong, so this page has started again. Your saved work is still there.
