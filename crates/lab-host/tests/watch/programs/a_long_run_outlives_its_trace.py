start = 1  # => start 1
rows = [[0]]
for turn in range(100_000):  # => cut
    rows[0] = [10**18 + turn] * 8
    rows[0].append(turn)
print(rows)
