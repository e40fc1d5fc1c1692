#include "character/store/import/same_play.h"

#include "character/model/play/influences.h"
#include "character/model/schema/pack_reader.h"
#include "character/store/import/known_names.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

class PlayMatcher
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::PlayMatcher)

public:
    PlayMatcher(const ForeignCharacter &foreign, const Sheet &sheet, ImportReport &report)
        : m_foreign(foreign)
        , m_sheet(sheet)
        , m_report(report)
    {
    }

    PlayState run(const Rules &rules)
    {
        const PlayState &told = m_foreign.play;
        m_play.temporary = std::clamp(told.temporary, 0, PlayState::maxAmount);
        m_play.exhaustion = std::clamp(told.exhaustion, 0, PlayState::deadlyExhaustion);
        m_play.experience = std::clamp(told.experience, 0, PlayState::maxExperience);
        m_play.inspiration = told.inspiration;
        matchHealth();
        matchConditions();

        for (const auto &[key, count, countsLeft] : m_foreign.pools) {
            if (const Resource *pool = m_sheet.resource(key)) {
                spend(*pool, countsLeft ? pool->maximum - count : count);
            }
        }
        m_foreign.visit([this](const ForeignEntry &entry) { spendUses(entry.name, entry.name, entry.spent); });
        for (const ForeignSpell &spell : m_foreign.spells) {
            const QString name = spell.keys["name"_L1].toString();
            const ListedSpell *ours = spell.spent > 0 ? knownSpell(name, rules) : nullptr;
            spendUses(name, ours != nullptr ? ours->id : name, spell.spent);
        }
        for (const ForeignItem &item : m_foreign.items) {
            const auto ours = item.entry.spent > 0 ? knownItem(item, rules) : std::nullopt;
            spendUses(item.entry.name, ours ? ours->variantId() : item.entry.name, item.entry.spent);
        }
        return m_play;
    }

private:
    void matchHealth()
    {
        constexpr int decided = PlayState::deathSavesToDecide;
        const PlayState &told = m_foreign.play;
        const int most = m_sheet.hitPoints.value;
        const int left = m_foreign.hitPointsLeft.value_or(most - told.damage);
        if (m_play.exhaustion == PlayState::deadlyExhaustion || (left <= 0 && told.deathFailures >= decided)) {
            m_play.vitality = Vitality::Dead;
        } else if (left > 0) {
            m_play.damage = std::max(0, most - left);
        } else if (told.deathSuccesses >= decided || told.influences.contains("stable"_L1)) {
            m_play.vitality = Vitality::Stable;
        } else {
            m_play.vitality = Vitality::Dying;
            m_play.deathSuccesses = std::max(0, told.deathSuccesses);
            m_play.deathFailures = std::max(0, told.deathFailures);
        }
    }

    void matchConditions()
    {
        for (const QString &id : m_foreign.play.influences) {
            if (influenceKind(id) == InfluenceKind::Condition) {
                m_play.influences << id;
            } else if (id != "stable"_L1 && id != "bloodied"_L1) {
                m_report.add(ImportReport::Kind::LeftOut, id, tr("The condition “%1”").arg(id));
            }
        }
        m_play.influences.removeDuplicates();
    }

    void spend(const Resource &pool, int count)
    {
        if (count > 0) {
            int &spent = m_play.spent[pool.key.spelling()];
            spent = std::min(spent + count, pool.maximum);
        }
    }

    /// Of two wands alike, each gets its own count.
    void spendUses(const QString &name, const QString &known, int count)
    {
        if (count <= 0) {
            return;
        }
        const auto pool = std::ranges::find_if(m_sheet.resources, [&](const Resource &each) {
            return (idFromName(each.id) == idFromName(known) || each.name == known) &&
                   !m_play.spent.contains(each.key.spelling());
        });
        if (pool != m_sheet.resources.end()) {
            spend(*pool, count);
        } else {
            m_report.add(ImportReport::Kind::LeftOut, name, tr("%1: %n use(s) spent", nullptr, count).arg(name));
        }
    }

    const ForeignCharacter &m_foreign;
    const Sheet &m_sheet;
    ImportReport &m_report;
    PlayState m_play;
};

} // namespace

PlayState matchPlay(const ForeignCharacter &foreign, const Sheet &sheet, const Rules &rules, ImportReport &report)
{
    return PlayMatcher(foreign, sheet, report).run(rules);
}

} // namespace gamenight::character
