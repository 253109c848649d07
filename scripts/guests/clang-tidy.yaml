# Left out: the advice to call Annex K's `_s` functions, which glibc lacks, and a guess that flags
# any two parameters of one type.
Checks: >
  bugprone-*, clang-analyzer-*, performance-*, portability-*,
  -clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling,
  -bugprone-easily-swappable-parameters
WarningsAsErrors: '*'
HeaderFilterRegex: 'lab-host'
