#pragma once

#include <QCoreApplication>
#include <QJsonObject>

namespace gamenight::character {

class Rules;

/// One line of the homebrew editor: an effect or a feature of the rules' schema that is simple enough for a form.
struct Benefit
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Benefit)

public:
    enum class Kind { Bonus, Base, Armor, Proficiency, Resistance, Spell, Feat, Choice, Feature };
    static constexpr int kindCount = static_cast<int>(Kind::Feature) + 1;

    struct Target
    {
        QString id;
        QString name;
    };

    Kind kind = Kind::Bonus;
    /// The id of one of targets(); a feature's name.
    QString target = {};
    int value = 0;
    int level = 1;
    /// What a feature does.
    QString text = {};

    [[nodiscard]] static QString kindName(Kind kind);
    [[nodiscard]] static bool hasValue(Kind kind);
    [[nodiscard]] static QList<Target> targets(Kind kind, const Rules &rules);
    /// What an item of this group usually gives, if it is armour or a shield.
    [[nodiscard]] static std::optional<Benefit> usualFor(const QString &itemGroup);

    /// Takes out of an entry the effects and features that a line can show. The others stay as they are.
    [[nodiscard]] static QList<Benefit> takeFrom(QJsonObject &entry);
    void addTo(QJsonObject &entry) const;

    bool operator==(const Benefit &) const = default;

private:
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static QList<Target> proficiencies(const Rules &rules);
};

} // namespace gamenight::character
