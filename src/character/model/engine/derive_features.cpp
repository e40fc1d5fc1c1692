#include "character/model/engine/calculator.h"

#include "character/model/measures.h"
#include "common/model/strings.h"

#include <algorithm>
#include <map>

namespace gamenight::character {

namespace {

class FeatureDeriver
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::FeatureDeriver)

public:
    FeatureDeriver(const Calculator &calculator, Sheet &sheet)
        : m_calculator(calculator)
        , m_build(calculator.build())
        , m_sheet(sheet)
    {
    }

    void run()
    {
        for (const Gained &gained : shownOnce()) {
            m_sheet.features.append(featureLine(gained));
            if (asksForMasteries(*gained.entry)) {
                appendMasteries(gained);
            }
        }
    }

private:
    // The summary of a class, species or item of ours only presents it. A homebrew one may have no other text.
    static bool isShown(const Entry &entry)
    {
        switch (entry.kind) {
        case EntryKind::Feat:
            return true;
        case EntryKind::Feature:
        case EntryKind::Option:
            return !entry.summary.isEmpty();
        case EntryKind::Attack:
            return false;
        default:
            return !entry.homebrew.isEmpty() && !entry.summary.isEmpty();
        }
    }

    /// In the order of the sheet. What was gained several times has one line, with all that was chosen for it.
    [[nodiscard]] QList<Gained> shownOnce() const
    {
        std::multimap<Place, const Gained *> ordered;
        for (const Gained &gained : m_build.gained) {
            if (isShown(*gained.entry)) {
                ordered.emplace(gained.place, &gained);
            }
        }
        QList<Gained> shown;
        for (const auto &placed : ordered) {
            const Gained &gained = *placed.second;
            const auto earlier = std::ranges::find_if(shown, [&gained](const Gained &other) {
                return other.entry == gained.entry ||
                       (other.root == gained.root && other.entry->englishName == gained.entry->englishName);
            });
            if (earlier == shown.end()) {
                shown.append(gained);
            } else {
                earlier->chosen += gained.chosen;
                earlier->raised += gained.raised;
            }
        }
        return shown;
    }

    static bool asksForMasteries(const Entry &entry)
    {
        return std::ranges::any_of(entry.mechanics->effects, [](const Effect &effect) {
            const auto *rule = std::get_if<ChoiceRule>(&effect.what);
            return rule != nullptr && rule->kind == ChoiceKind::Mastery;
        });
    }

    void appendMasteries(const Gained &feature)
    {
        for (const QString &weaponId : m_build.masteries) {
            const std::optional<Weapon> &weapon = m_build.rules.find(EntryKind::Item, weaponId)->mechanics->weapon;
            Gained mastery = feature;
            mastery.entry = m_build.rules.find(EntryKind::Term, weapon ? weapon->mastery : QString());
            mastery.chosen.clear();
            if (mastery.entry != nullptr && !m_masteries.contains(mastery.entry)) {
                m_masteries.append(mastery.entry);
                m_sheet.features.append(featureLine(mastery));
            }
        }
    }

    [[nodiscard]] FeatureLine featureLine(const Gained &gained) const
    {
        const Entry &entry = *gained.entry;
        FeatureLine line{.name = entry.name,
                         .englishName = entry.englishName,
                         .summary = entry.summary,
                         .source = gained.root->name,
                         .sourceKind = gained.root->kind,
                         .level = gained.place.level > maxLevel ? 1 : gained.place.level,
                         .numbers = {},
                         .dice = {},
                         .detail = {}};
        QStringList details = placeFigures(gained, line);
        QStringList chosen = gained.chosen;
        for (const Ability ability : allAbilities) {
            if (const auto points = static_cast<int>(gained.raised.count(abilityId(ability))); points > 0) {
                chosen.append(abilityName(ability) + u' ' + signedText(points));
            }
        }
        if (!chosen.isEmpty()) {
            details.append(chosen.join(", "_L1));
        }
        //: Between the details of a feature.
        line.detail = details.join(tr("; "));
        return line;
    }

    /// Writes each figure where the summary asks for it, as in "regain {dice} hit points". Returns the others,
    /// labelled.
    [[nodiscard]] QStringList placeFigures(const Gained &gained, FeatureLine &line) const
    {
        const Figures &figures = gained.entry->mechanics->figures;
        QStringList texts;
        const auto place = [&](QLatin1StringView id, const QString &name, const QString &value, bool worthALabel) {
            if (const QString mark = u"{%1}"_s.arg(id); line.summary.contains(mark)) {
                line.summary.replace(mark, value);
            } else if (worthALabel) {
                texts.append(labelled(name, value));
            }
        };
        const auto add = [&](const Formula &formula, QLatin1StringView id, const char *name, const auto &shown) {
            const Parts parts = formula.isZero() ? Parts() : m_calculator.partsOf(formula, gained, gained.entry->name);
            if (sumOf(parts) != 0) {
                line.numbers.append({tr(name), m_build.number(gained.entry->path + u'.' + id, parts)});
                place(id, line.numbers.last().name, shown(line.numbers.last().number.value), true);
            } else if (line.summary.contains(u'{')) {
                place(id, {}, shown(0), false);
            }
        };
        const auto perRest = [&](int count) { return restText(count, figures.rest.at(gained.level)); };
        add(figures.uses, "uses"_L1, QT_TR_NOOP("Uses"), perRest);
        add(figures.points, "points"_L1, QT_TR_NOOP("Points"), perRest);
        if (const QString dice = figures.dice.at(gained.level); !dice.isEmpty()) {
            const int plus = sumOf(m_calculator.partsOf(figures.plus, gained, {}));
            line.dice = plus == 0 ? dice : QString(dice + signedText(plus));
            place("dice"_L1, tr("Dice"), line.dice, true);
        }
        add(figures.amount, "amount"_L1, QT_TR_NOOP("Amount"), [](int amount) { return QString::number(amount); });
        add(figures.saveDc, "dc"_L1, QT_TR_NOOP("Save DC"), [](int dc) { return QString::number(dc); });
        add(figures.feet, "feet"_L1, QT_TR_NOOP("Distance"), [](int feet) { return distanceText(feet); });
        if (const QString challenge = figures.challenge.at(gained.level); !challenge.isEmpty()) {
            place("challenge"_L1, tr("Highest challenge rating"), challenge, true);
        }
        return texts;
    }

    //: The name of a figure, then its value: "Uses: 2".
    static QString labelled(const QString &name, const QString &value) { return tr("%1: %2").arg(name, value); }

    static QString restText(int count, const QString &rest)
    {
        if (rest.isEmpty()) {
            return QString::number(count);
        }
        return (rest == "short"_L1 ? tr("%1 per short or long rest") : tr("%1 per long rest")).arg(count);
    }

    const Calculator &m_calculator;
    const Build &m_build;
    Sheet &m_sheet;
    QList<const Entry *> m_masteries;
};

} // namespace

void deriveFeatures(const Calculator &calculator, Sheet &sheet)
{
    FeatureDeriver(calculator, sheet).run();
}

} // namespace gamenight::character
