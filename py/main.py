import sys

sys.path.append("package.zip")  # see tools/site/compile_python.py

from twenty48.browser.page import start

start()
