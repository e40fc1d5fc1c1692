#pragma once

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace gamenight::character {

class Rules;

/// The schema lets a lone value stand without its brackets.
[[nodiscard]] QJsonArray asJsonList(const QJsonValue &value);

/// One line of the homebrew editor: an effect or a feature of the rules' schema.
struct Benefit
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Benefit)

public:
    enum class Kind { Bonus, Base, Armor, Proficiency, Resistance, Spell, Feat, Choice, Gear, Figure, Feature, Other };
    /// Those that can be chosen. `Other` is an effect that the form can only keep or remove.
    static constexpr int kindCount = static_cast<int>(Kind::Feature) + 1;

    static constexpr QLatin1StringView lightArmorTerm{"+dex"};
    static constexpr QLatin1StringView mediumArmorTerm{"+min(dex,2)"};
    static constexpr std::array changeableFigures{QLatin1StringView("uses"), QLatin1StringView("points"),
                                                  QLatin1StringView("dice"), QLatin1StringView("challenge")};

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
    /// What a feature does; a figure's new value.
    QString text = {};
    /// The other keys of a feature; the whole of an `Other`.
    QJsonObject rest = {};

    [[nodiscard]] static QString kindName(Kind kind);
    [[nodiscard]] static bool hasValue(Kind kind);
    [[nodiscard]] static QList<Target> targets(Kind kind, const Rules &rules);
    /// What an item of this group usually gives, if it is armour or a shield.
    [[nodiscard]] static std::optional<Benefit> usualFor(const QString &itemGroup);

    /// Takes the effects and features out of an entry.
    [[nodiscard]] static QList<Benefit> takeFrom(QJsonObject &entry);
    void addTo(QJsonObject &entry) const;

    bool operator==(const Benefit &) const = default;

private:
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static Benefit fromEffect(const QJsonObject &json);
    [[nodiscard]] static QList<Target> figures(const Rules &rules);
    [[nodiscard]] static QList<Target> proficiencies(const Rules &rules);
};

} // namespace gamenight::character
