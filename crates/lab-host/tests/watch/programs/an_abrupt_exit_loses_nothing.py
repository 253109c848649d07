import os
import sys

print(__name__, len(sys.argv), os.path.basename(__file__), flush=True)
last = 7  # => last 7
os._exit(3)
