start = [1]  # => start [1]
while True:
    pass
