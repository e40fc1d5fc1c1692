#include "character/model/engine/calculator.h"

#include "character/model/engine/figure_sources.h"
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
        const QList<Gained> shown = shownOnce();
        QList<std::pair<qsizetype, const Gained *>> spenders;
        for (const Gained &gained : shown) {
            if (isOutgrown(gained, shown, m_calculator)) {
                continue;
            }
            if (!gained.entry->mechanics->figures.spends.isEmpty()) {
                spenders.append({m_sheet.features.size(), &gained});
            }
            m_sheet.features.append(featureLine(gained));
            if (asksForMasteries(*gained.entry)) {
                appendMasteries(gained);
            }
        }
        for (const auto &[index, spender] : spenders) {
            m_sheet.features[index].spends = poolSpentBy(*spender);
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
            return !entry.summary.isEmpty() || isUsed(entry);
        case EntryKind::Attack:
            return false;
        default:
            return isUsed(entry) || (!entry.homebrew.isEmpty() && !entry.summary.isEmpty());
        }
    }

    static bool isUsed(const Entry &entry)
    {
        const Figures &figures = entry.mechanics->figures;
        return !figures.uses.isZero() || !figures.points.isZero() || figures.time != ActionTime::None;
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
                return other.serial == gained.serial &&
                       (other.entry == gained.entry ||
                        (other.root == gained.root && other.entry->englishName == gained.entry->englishName));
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

    [[nodiscard]] FeatureLine featureLine(const Gained &gained)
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
                         .detail = {},
                         .id = entry.id,
                         .key = gained.serial == 0 ? entry.path
                                                   : u"%1#%2"_s.arg(entry.path, QString::number(gained.serial)),
                         .ownerLevel = gained.level,
                         .cost = entry.mechanics->figures.cost};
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
    [[nodiscard]] QStringList placeFigures(const Gained &gained, FeatureLine &line)
    {
        using Kind = NumberKey::Kind;
        const FigureSources sources(m_build, gained);
        QStringList texts;
        const auto place = [&](QLatin1StringView id, const QString &name, const QString &value, bool worthALabel) {
            if (const QString mark = u"{%1}"_s.arg(id); line.summary.contains(mark)) {
                line.summary.replace(mark, value);
            } else if (worthALabel) {
                texts.append(labelled(name, value));
            }
        };
        const auto add = [&](Formula Figures::*figure, Kind kind, QLatin1StringView id, const char *name,
                             const auto &shown) -> std::optional<int> {
            const Parts parts = sources.parts(figure, m_calculator);
            if (parts.isEmpty()) {
                if (line.summary.contains(u'{')) {
                    place(id, {}, shown(0), false);
                }
                return std::nullopt;
            }
            line.numbers.append({tr(name), m_build.number(NumberKey(kind, gained.entry->path), parts)});
            place(id, line.numbers.last().name, shown(line.numbers.last().number.value), true);
            return line.numbers.last().number.value;
        };
        Resource pool = emptyPool(gained, sources);
        const bool areCharges = gained.entry->mechanics->figures.areCharges;
        const auto perRest = [&](int count) { return restText(count, pool, areCharges); };
        const auto plain = [](int value) { return QString::number(value); };
        const auto uses = add(&Figures::uses, Kind::Uses, "uses"_L1,
                              areCharges ? QT_TR_NOOP("Charges") : QT_TR_NOOP("Uses"), perRest);
        const auto points = add(&Figures::points, Kind::Points, "points"_L1, QT_TR_NOOP("Points"), perRest);
        pool.maximum = uses.value_or(points.value_or(0));
        pool.isPool = !uses;
        addPool(pool, line);
        if (const QString dice = sources.text(&Figures::dice); !dice.isEmpty()) {
            const int plus = sumOf(sources.parts(&Figures::plus, m_calculator));
            line.dice = plus == 0 ? dice : QString(dice + signedText(plus));
            place("dice"_L1, tr("Dice"), line.dice, true);
        }
        line.amount = add(&Figures::amount, Kind::Amount, "amount"_L1, QT_TR_NOOP("Amount"), plain);
        line.saveDc = add(&Figures::saveDc, Kind::FeatureDc, "dc"_L1, QT_TR_NOOP("Save DC"), plain);
        add(&Figures::feet, Kind::Feet, "feet"_L1, QT_TR_NOOP("Distance"),
            [this](int feet) { return distanceText(feet, m_build.rules.locale()); });
        if (const QString challenge = sources.text(&Figures::challenge); !challenge.isEmpty()) {
            place("challenge"_L1, tr("Highest challenge rating"), challenge, true);
        }
        line.time = sources.time();
        line.diceKind = sources.diceKind();
        return texts;
    }

    /// All but its maximum.
    [[nodiscard]] Resource emptyPool(const Gained &gained, const FigureSources &sources) const
    {
        const QString per = sources.text(&Figures::rest);
        const bool atDawn = per.isEmpty() && gained.entry->mechanics->figures.areCharges;
        return {.key = resourceKeyOf(gained),
                .id = gained.entry->id,
                .name = gained.entry->name,
                .rest = per == "short"_L1            ? Rest::Short
                        : per == "long"_L1 || atDawn ? Rest::Long
                                                     : Rest::Never,
                .shortRestGives = sumOf(sources.parts(&Figures::shortRestGives, m_calculator)),
                .rechargeDice = sources.text(&Figures::recharge)};
    }

    void addPool(Resource pool, FeatureLine &line)
    {
        if (pool.maximum <= 0) {
            return;
        }
        pool.shortRestGives =
            pool.rest == Rest::Short ? pool.maximum : std::clamp(pool.shortRestGives, 0, pool.maximum);
        line.spends = pool.key;
        const auto shared = std::ranges::find(m_sheet.resources, pool.key, &Resource::key);
        if (shared == m_sheet.resources.end()) {
            m_sheet.resources.append(pool);
        } else if (pool.maximum > shared->maximum) {
            *shared = pool;
        }
    }

    /// The pool of another feature that pays for this one: that of its own class, where two have the id.
    [[nodiscard]] std::optional<ResourceKey> poolSpentBy(const Gained &spender) const
    {
        std::optional<ResourceKey> found;
        for (const Gained &other : m_build.gained) {
            const bool isNear = other.place.section == spender.place.section &&
                                other.place.classIndex == spender.place.classIndex && other.serial == spender.serial;
            if (belongsTo(*other.entry, spender.entry->mechanics->figures.spends) && (!found || isNear) &&
                m_sheet.resource(resourceKeyOf(other)) != nullptr) {
                found = resourceKeyOf(other);
            }
        }
        return found;
    }

    // Of two features that share a pool, only the one that makes it largest is shown.
    [[nodiscard]] static bool isOutgrown(const Gained &gained, const QList<Gained> &shown, const Calculator &calculator)
    {
        const auto size = [&calculator](const Gained &each) {
            return sumOf(FigureSources(calculator.build(), each).parts(&Figures::uses, calculator));
        };
        return gained.entry->mechanics->sharing == Sharing::Uses &&
               std::ranges::any_of(shown, [&](const Gained &other) {
                   return resourceKeyOf(other) == resourceKeyOf(gained) &&
                          (size(other) > size(gained) || (size(other) == size(gained) && &other < &gained));
               });
    }

    //: The name of a figure, then its value: "Uses: 2".
    static QString labelled(const QString &name, const QString &value) { return tr("%1: %2").arg(name, value); }

    static QString restText(int count, const Resource &pool, bool areCharges)
    {
        if (pool.rest == Rest::Never) {
            return QString::number(count);
        }
        if (!pool.rechargeDice.isEmpty()) {
            //: An item's charges: "7, of which 1d6+1 return at dawn".
            return tr("%1, of which %2 return at dawn").arg(QString::number(count), pool.rechargeDice);
        }
        if (pool.rest == Rest::Short) {
            return tr("%1 per short or long rest").arg(count);
        }
        return (areCharges ? tr("%1 a day") : tr("%1 per long rest")).arg(count);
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
