def sink(depth: int) -> None:
    sink(depth)  # => crash


start = 1  # => start 1
sink(start)
