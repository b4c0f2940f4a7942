from twenty48.browser.page import start

start()
