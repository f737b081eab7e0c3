#include "game/profile/touched_memory.h"

#include <vector>

namespace steading::profile {
namespace {

/// Deals out the blocks of deques, which are nearly of one size. The standard pools search at each call.
class BlockMemory final : public std::pmr::memory_resource {
public:
    explicit BlockMemory(std::size_t size) : m_bytes(size) {}

private:
    static constexpr std::size_t blockSize = 512;

    void* do_allocate(std::size_t size, std::size_t alignment) override
    {
        if (size > blockSize) {
            return std::pmr::new_delete_resource()->allocate(size, alignment);
        }
        if (m_freed.empty()) {
            return m_unused.allocate(blockSize);
        }
        void* block = m_freed.back();
        m_freed.pop_back();
        return block;
    }

    void do_deallocate(void* block, std::size_t size, std::size_t alignment) override
    {
        size > blockSize ? std::pmr::new_delete_resource()->deallocate(block, size, alignment)
                         : m_freed.push_back(block);
    }

    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    std::vector<std::byte> m_bytes;
    std::pmr::monotonic_buffer_resource m_unused{m_bytes.data(), m_bytes.size()};
    std::vector<void*> m_freed;
};

} // namespace

std::unique_ptr<std::pmr::memory_resource> makeTouchedMemory(std::size_t bytes)
{
    return std::make_unique<BlockMemory>(bytes + 1);
}

} // namespace steading::profile
