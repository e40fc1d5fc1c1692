#include "character/store/import/leftovers.h"

#include "character/model/schema/pack_reader.h"
#include "character/store/import/known_names.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::character {

namespace {

/// What other programs list as a feature, and our rules make part of the class or species itself.
bool isOnlyAHeading(const ForeignEntry &feature)
{
    static const QRegularExpression heading(
        u"^(hit-points|proficiencies|equipment|core-.*-traits|ability-score-.*|.*-improvement|age|alignment|size|speed|"
        u"creature-type|"
        "(extra-)?languages?|skills|feat|.*-subclass|.*-spells|expanded-spell-list)$"_s);
    return feature.hidden || heading.match(idFromName(feature.name)).hasMatch();
}

QString trainingName(const QString &id, const Build &build)
{
    const QList<BonusTarget> targets = bonusTargets();
    const auto named = std::ranges::find(targets, id, &BonusTarget::id);
    return named != targets.end() ? named->name : build.proficiencyName(id);
}

class LeftoverFinder
{
public:
    LeftoverFinder(const Build &build, ImportReport &report)
        : m_build(build)
        , m_report(report)
    {
        for (const Gained &gained : build.gained) {
            m_had << optionKey(gained.entry->id) << optionKey(gained.entry->englishName.section(u'(', 0, 0));
        }
    }

    void addFeatures(const ForeignEntry &owner, int level)
    {
        for (const ForeignEntry &feature : owner.features) {
            if (feature.level > level) {
                continue;
            }
            const auto isHad = [this](const QString &key) { return m_had.contains(key); };
            if (isOnlyAHeading(feature) || std::ranges::any_of(optionKeys(feature.name), isHad)) {
                addFeatures(feature, level);
            } else {
                m_rest.features.push_back(feature);
                m_rest.features.back().level = 1;
                m_report.add(ImportReport::Kind::Homebrew, feature.name);
            }
        }
    }

    void addTraining(const char *key, const QStringList &wanted, const QStringList &had)
    {
        for (const QString &id : wanted) {
            if (!id.isEmpty() && !had.contains(id) && !isCovered(id) && !m_rest.effects.contains(effectOf(key, id))) {
                m_rest.effects << effectOf(key, id);
                m_report.add(ImportReport::Kind::Extra, id, trainingName(id, m_build));
            }
        }
    }

    void addBonuses(const ForeignEntry &extras)
    {
        m_rest.uncomputed = extras.uncomputed;
        const QList<BonusTarget> targets = bonusTargets();
        for (const QJsonValue effect : extras.effects) {
            const QString target = effect["bonus"_L1].toString(effect["base"_L1].toString());
            const QString defence = effect["resistance"_L1].toString(effect["immunity"_L1].toString());
            // Scores and proficiencies are matched as a whole.
            if (abilityFromId(target) || effect["proficiency"_L1].isString() || effect["expertise"_L1].isString() ||
                m_build.resistances.contains(effect["resistance"_L1].toString()) ||
                m_build.immunities.contains(effect["immunity"_L1].toString())) {
                continue;
            }
            m_rest.effects << effect;
            if (const auto named = std::ranges::find(targets, target, &BonusTarget::id); named != targets.end()) {
                const QJsonValue value = effect["value"_L1];
                const bool isSigned = value.isDouble() && effect["bonus"_L1].isString();
                m_report.add(ImportReport::Kind::Extra, target,
                             named->name + u' ' +
                                 (isSigned ? signedText(value.toInt()) : value.toVariant().toString()));
            } else if (!defence.isEmpty()) {
                m_report.add(ImportReport::Kind::Extra, defence, m_build.rules.nameOf(EntryKind::Term, defence));
            }
        }
    }

    [[nodiscard]] const ForeignEntry &rest() const { return m_rest; }

private:
    /// A weapon, by training with all of its kind.
    [[nodiscard]] bool isCovered(const QString &id) const
    {
        const Entry *weapon =
            id.startsWith("weapon."_L1) ? m_build.rules.find(EntryKind::Item, id.section(u'.', 1)) : nullptr;
        return weapon != nullptr && m_build.isTrainedFor(*weapon);
    }

    const Build &m_build;
    ImportReport &m_report;
    QSet<QString> m_had;
    ForeignEntry m_rest;
};

} // namespace

ForeignEntry leftovers(const ForeignCharacter &foreign, const std::vector<KnownPart> &known, const Build &build,
                       ImportReport &report)
{
    LeftoverFinder finder(build, report);
    for (const KnownPart &part : known) {
        finder.addFeatures(part.entry, part.level);
    }
    finder.addFeatures(foreign.extras, maxLevel);
    finder.addTraining("proficiency", foreign.proficiencies, build.proficiencies);
    finder.addTraining("expertise", foreign.expertise, build.expertise);
    finder.addBonuses(foreign.extras);

    for (const QString &id : build.proficiencies) {
        if ((id.startsWith("skill."_L1) || id.startsWith("save."_L1)) && !foreign.proficiencies.contains(id)) {
            report.add(ImportReport::Kind::Differs, id, trainingName(id, build));
        }
    }
    return finder.rest();
}

} // namespace gamenight::character
