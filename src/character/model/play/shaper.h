#pragma once

#include "character/model/play/situation.h"

#include <functional>

namespace gamenight::character {

/// Changes the sheet of a situation on behalf of one influence, whose name it leaves on each number that it touches.
class Shaper
{
public:
    using Touch = std::function<void(Number &)>;
    using AttackTest = std::function<bool(const AttackLine &)>;

    Shaper(Situation &situation, QString cause, int figure = 0, QString influenceId = {});

    Situation &now;
    const QString name;
    /// Of the feature: Rage's damage.
    const int amount;
    const QString id;

    [[nodiscard]] Touch advantage() const;
    [[nodiscard]] Touch disadvantage() const;
    [[nodiscard]] Touch plus(int bonus) const;

    /// Of one ability, or of all. Skills and initiative are checks.
    void checks(const Touch &touch, std::optional<Ability> only = std::nullopt);
    void saves(const Touch &touch, std::optional<Ability> only = std::nullopt);
    /// The rolls to hit; without a test, those of spells too.
    void attacks(const Touch &touch, const AttackTest &test = {});
    void addDamage(const QString &dice, const QString &typeId, const AttackTest &test);
    void addDie(const QString &term, const QList<NumberKey::Kind> &kinds);
    void set(Number &number, int value) const;
    void resist(const QStringList &typeIds);
    void resistAllBut(const QStringList &typeIds = {});
    void fly(int feet);
    void becomeBeast(const Beast &beast);
};

} // namespace gamenight::character
