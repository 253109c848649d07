// Linked with a C++ program, so that what it prints is written at once.
#include <cstdio>
#include <iostream>

namespace {

bool unbuffer() noexcept {
    // Buffering by lines would be quicker, but on Windows it means full buffering.
    (void)std::setvbuf(stdout, nullptr, _IONBF, 0);
    // sync_with_stdio(false) gives these buffers of their own, and leaves their flags alone.
    std::cout.setf(std::ios::unitbuf);
    std::clog.setf(std::ios::unitbuf);
    return true;
}

[[maybe_unused]] const bool unbuffered = unbuffer();

}  // namespace
