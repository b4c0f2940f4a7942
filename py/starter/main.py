from starter.page import start

start()
