// Makes the software renderer behave as other drivers do, for as long as one of these lives. They replace libepoxy's
// pointers to OpenGL, so make a Renderer only after one. This header includes none of OpenGL's.
#pragma once

namespace steading::render {

/// Calls itself a GPU, and answers a timer query only once `lag` more have begun. The Nth query took N milliseconds.
class LaggingGpu {
public:
    explicit LaggingGpu(unsigned lag);
    ~LaggingGpu();
    LaggingGpu(const LaggingGpu&) = delete;
    LaggingGpu& operator=(const LaggingGpu&) = delete;

    /// From now on every query is answered at once.
    static void catchUp();
};

/// Is out of memory for any renderbuffer of more samples than this in all.
class SmallGpu {
public:
    explicit SmallGpu(int mostSamples);
    ~SmallGpu();
    SmallGpu(const SmallGpu&) = delete;
    SmallGpu& operator=(const SmallGpu&) = delete;
};

} // namespace steading::render
