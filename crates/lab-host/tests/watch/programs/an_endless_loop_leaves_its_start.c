int start[1];

int main(void) {
    start[0] = 1;  // => start [1]
    for (;;) {}
}
