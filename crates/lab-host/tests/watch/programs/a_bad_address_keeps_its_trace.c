int board[2];
int *volatile nowhere;

int one(void) { return 1; }

int main(void) {
    board[1] = 5;  // => board [0,5]
    *nowhere = one();  // => crash
}
