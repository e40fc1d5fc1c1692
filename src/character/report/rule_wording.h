#pragma once

#include <QCoreApplication>
#include <QJsonObject>

namespace gamenight::character {

class Rules;

/// Puts what a rules file says into the user's words, for the parts of an entry that its form has no field for.
class RuleWording
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::RuleWording)

public:
    explicit RuleWording(const Rules &rules);

    /// "Armour class +1 (only: armour)".
    [[nodiscard]] QString effect(const QJsonObject &json) const;
    /// A line for each of a feature's effects, and for each figure that is neither its uses nor its dice.
    [[nodiscard]] QStringList keptOf(const QJsonObject &feature) const;
    /// "Cha, at least 1", or a table: "2, then 3 at level 9". With the id of a distance, in the user's unit.
    [[nodiscard]] QString formula(const QJsonValue &value, const QString &target = {}) const;
    /// Of ids, groups and tags. One that the rules do not know stands in quotes.
    [[nodiscard]] QString names(const QStringList &words) const;

private:
    [[nodiscard]] QString name(const QString &word) const;
    [[nodiscard]] QString ownName(const QString &word) const;
    [[nodiscard]] QString entryName(const QString &word) const;
    [[nodiscard]] QString condition(const QJsonValue &alternatives) const;
    [[nodiscard]] QString gear(const QJsonValue &lines) const;
    [[nodiscard]] QString bareEffect(const QJsonObject &json) const;
    [[nodiscard]] QString grant(const QJsonObject &json) const;
    [[nodiscard]] QString choice(const QJsonObject &json) const;
    [[nodiscard]] QString weaponRule(const QJsonObject &json) const;
    [[nodiscard]] QStringList figures(const QJsonObject &json, bool withUses) const;

    const Rules &m_rules;
};

} // namespace gamenight::character
