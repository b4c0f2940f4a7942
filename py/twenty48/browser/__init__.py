"""The page: it turns input into the app's commands, and draws the app. page.py joins the two."""
