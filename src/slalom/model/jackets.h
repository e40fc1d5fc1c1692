#pragma once

#include "slalom/model/medals.h"
#include "slalom/model/tour.h"

namespace gamenight::slalom {

/// A colour to ski in. The tour earns them one by one; a party lends each player one.
struct Jacket
{
    /// 0xRRGGBB.
    quint32 colour = 0;
    /// Of the tour, to earn it.
    int stars = 0;
    const char *sourceName = "";

    /// Translated, such as "Blue jacket".
    [[nodiscard]] QString name() const;
};

constexpr int jacketCount = 8;
/// In the order that they are earned.
[[nodiscard]] const std::array<Jacket, jacketCount> &allJackets();

/// The best medal on each stage, and what follows from those.
struct TourProgress
{
    std::array<Medal, tourLength> medals = {};

    /// One for each bronze, two for each silver, three for each gold.
    [[nodiscard]] int stars() const;
    /// The last of allJackets() that has been earned.
    [[nodiscard]] int bestJacket() const;
    /// The first of those with the lowest medal.
    [[nodiscard]] int nextStage() const;
};

} // namespace gamenight::slalom
