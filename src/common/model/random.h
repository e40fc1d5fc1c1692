#pragma once

#include <QtGlobal>

#include <iterator>
#include <random>
#include <utility>

namespace gamenight {

/// Unbiased chance that is the same everywhere for a given seed. The standard fixes its engines but not its
/// distributions or its shuffle, so those are ours.
class Random
{
public:
    explicit Random(quint64 seed);

    [[nodiscard]] static quint64 systemSeed();

    /// 64 random bits.
    quint64 next() { return m_engine(); }
    /// 0 to bound - 1. The bound is at least 1.
    quint64 below(quint64 bound);
    /// Both ends included.
    int between(int low, int high);

    /// One element of a list that is not empty.
    template <typename List>
    const auto &pick(const List &list)
    {
        return *std::next(std::begin(list), static_cast<std::ptrdiff_t>(below(static_cast<quint64>(std::size(list)))));
    }

    template <typename List>
    void shuffle(List &list)
    {
        for (auto left = std::ssize(list); left > 1; --left) {
            const auto chosen = static_cast<std::ptrdiff_t>(below(static_cast<quint64>(left)));
            std::iter_swap(std::begin(list) + (left - 1), std::begin(list) + chosen);
        }
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace gamenight
