//! Right solutions to 17822, as test data. Tests edit them into the habit or the fault they need.

pub const RUST: &str = include_str!("../../../solvers/discs-17822/src/main.rs");

/// The demo's slip, put right.
pub fn python() -> String {
    edit(include_str!("../../demo/discs.py"), "sum(left) //", "sum(left) /")
}

/// C, and C++ too.
pub const C: &str = r#"#include <stdio.h>
int a[50][50], b[50][50], n, m, t;
int main(void) {
    scanf("%d %d %d", &n, &m, &t);
    for (int i = 0; i < n * m; i++) scanf("%d", &a[i / m][i % m]);
    while (t--) {
        int x, d, k, gone = 0, sum = 0, count = 0;
        scanf("%d %d %d", &x, &d, &k);
        for (int r = 0; r < n; r++) for (int c = 0; c < m; c++)
            b[r][(r + 1) % x ? c : (c + (d ? m - k : k)) % m] = a[r][c];
        for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) {
            int v = b[r][c];
            int same = v == b[r][(c + 1) % m] || v == b[r][(c + m - 1) % m];
            same |= (r > 0 && v == b[r - 1][c]) || (r + 1 < n && v == b[r + 1][c]);
            a[r][c] = same ? 0 : v;
            gone |= v && same; sum += v; count += v > 0;
        }
        for (int r = 0; r < n && !gone; r++) for (int c = 0; c < m; c++)
            if (a[r][c]) a[r][c] += (a[r][c] * count < sum) - (a[r][c] * count > sum);
    }
    int total = 0;
    for (int i = 0; i < n * m; i++) total += a[i / m][i % m];
    printf("%d\n", total);
    return 0;
}
"#;

/// Reads line by line and splits on exactly one space.
pub const JAVA: &str = r#"import java.io.*;
import java.util.*;
public class Main {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static int[] line() throws IOException {
        return Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    }
    public static void main(String[] args) throws IOException {
        int[] head = line();
        int n = head[0], m = head[1];
        int[][] a = new int[n][], b = new int[n][m];
        for (int r = 0; r < n; r++) a[r] = line();
        for (int t = 0; t < head[2]; t++) {
            int[] turn = line();
            int sum = 0, count = 0, by = turn[1] == 0 ? turn[2] : m - turn[2];
            boolean gone = false;
            for (int r = 0; r < n; r++) for (int c = 0; c < m; c++)
                b[r][(r + 1) % turn[0] > 0 ? c : (c + by) % m] = a[r][c];
            for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) {
                int v = b[r][c];
                boolean same = v == b[r][(c + 1) % m] || v == b[r][(c + m - 1) % m]
                    || (r > 0 && v == b[r - 1][c]) || (r + 1 < n && v == b[r + 1][c]);
                a[r][c] = same ? 0 : v;
                gone |= v > 0 && same; sum += v; count += v > 0 ? 1 : 0;
            }
            for (int r = 0; r < n && !gone; r++) for (int c = 0; c < m; c++)
                if (a[r][c] > 0) a[r][c] += Integer.signum(sum - a[r][c] * count);
            // after each command
        }
        System.out.println(Arrays.stream(a).flatMapToInt(Arrays::stream).sum());
    }
}
"#;

pub const JAVASCRIPT: &str = r#"const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [[n, m], ...rest] = lines.map((line) => line.split(' ').map(Number));
let a = rest.slice(0, n);
const total = () => a.flat().reduce((x, y) => x + y);
for (const [x, d, k] of rest.slice(n)) {
  const b = a.map((row, r) => row.map((v, c) => ((r + 1) % x ? v : row[(c + (d ? k : m - k)) % m])));
  const before = total();
  const around = (r, c) => [b[r][(c + 1) % m], b[r][(c + m - 1) % m], (b[r - 1] || [])[c], (b[r + 1] || [])[c]];
  a = b.map((row, r) => row.map((v, c) => (around(r, c).includes(v) ? 0 : v)));
  const mean = before / a.flat().filter((v) => v).length;
  if (total() === before) a = a.map((row) => row.map((v) => v && v + Math.sign(mean - v)));
}
console.log(total());
"#;

/// `source` with `old`, which must be in it, replaced.
#[track_caller]
pub fn edit(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "{old:?} is not in the program");
    source.replace(old, new)
}
