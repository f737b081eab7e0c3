// Sorts the slots of a pool into numbered lists, each slot into at most one. Moving a slot takes constant time, and
// only a slot higher than any before allocates. The order within a list depends on what was done, so nothing may rely
// on it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace steading {

template <class Value>
class SlotLists {
public:
    /// Leaves that many empty lists, and keeps the memory.
    void reset(std::size_t lists)
    {
        m_lists = static_cast<std::uint32_t>(lists);
        m_nodes.clear();
        growTo(m_lists);
    }

    /// Takes the slot out of any list that it was in.
    void put(std::uint32_t slot, std::size_t list, const Value& value)
    {
        const std::uint32_t node = m_lists + slot;
        const auto head = static_cast<std::uint32_t>(list);
        growTo(node + 1);
        unlink(node);
        m_nodes[node] = {head, m_nodes[head].next, value};
        m_nodes[m_nodes[head].next].previous = node;
        m_nodes[head].next = node;
    }

    void remove(std::uint32_t slot)
    {
        if (m_lists + slot < m_nodes.size())
            unlink(m_lists + slot);
    }

    /// `visit` may move or remove the slot whose value it is given, but no other.
    template <class Visit>
    void forEachIn(std::size_t list, const Visit& visit) const
    {
        for (std::uint32_t node = m_nodes[list].next; node != list;) {
            const Node now = m_nodes[node];
            visit(now.value);
            node = now.next;
        }
    }

private:
    /// Each list is a ring through a node of its own. Those come first, and then the slots'.
    struct Node {
        std::uint32_t previous = 0;
        std::uint32_t next = 0;
        Value value{};
    };

    void growTo(std::uint32_t nodes)
    {
        while (m_nodes.size() < nodes) {
            const auto node = static_cast<std::uint32_t>(m_nodes.size());
            m_nodes.push_back({node, node});
        }
    }

    void unlink(std::uint32_t node)
    {
        Node& leaving = m_nodes[node];
        m_nodes[leaving.previous].next = leaving.next;
        m_nodes[leaving.next].previous = leaving.previous;
        leaving.previous = leaving.next = node;
    }

    std::vector<Node> m_nodes;
    std::uint32_t m_lists = 0;
};

} // namespace steading
