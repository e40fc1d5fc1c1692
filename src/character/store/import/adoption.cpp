#include "character/store/import/adoption.h"

#include "character/model/engine/resolver.h"
#include "character/model/homebrew.h"
#include "character/model/schema/pack_reader.h"
#include "character/store/import/answers.h"
#include "character/store/import/homebrew_maker.h"
#include "character/store/import/known_names.h"
#include "character/store/import/leftovers.h"
#include "character/store/import/same_numbers.h"
#include "character/store/import/same_play.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

class Adoption
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Adoption)
    using Kind = ImportReport::Kind;

public:
    Adoption(const ForeignCharacter &foreign, QString fileName, const QLocale &locale)
        : m_foreign(foreign)
        , m_fileName(std::move(fileName))
        , m_open(Rules::builtIn(foreign.edition, locale))
        , m_report(foreign.report)
        , m_maker(m_open, m_report)
    {
    }

    ImportedCharacter run()
    {
        m_character.setEdition(m_foreign.edition);
        m_character.details() = m_foreign.details;
        m_wishes.proficiencies = m_foreign.proficiencies;
        m_wishes.expertise = m_foreign.expertise;
        m_wishes.learnFrom(m_foreign.extras, Section::Extras);
        takeOptions(m_foreign.extras, Section::Class);
        takeClasses();
        takeFeats();
        m_character.setSpecies(takeOrigin(EntryKind::Species, m_foreign.species, Section::Species));
        m_character.setBackground(takeOrigin(EntryKind::Background, m_foreign.background, Section::Background));
        takeSpells();
        takeItems();

        const Rules rules = withOwnHomebrew();
        const int moreHitPoints = matchHitDice(m_character, m_foreign, rules);
        m_character.setScores(likelyStartingScores(rules));
        answerChoices(m_character, rules, m_wishes);
        addExtraFeats(rules);
        addTheRest(moreHitPoints);
        const Rules whole = withOwnHomebrew();
        matchScores(m_character, m_foreign.scores, whole);
        if (!matchOverrides(m_character, m_foreign.overrides, whole).isEmpty()) {
            m_report.add(Kind::Extra, u"overrides"_s, tr("Numbers that were typed over the rules stay as typed"));
        }
        embedHomebrew(m_character, whole);
        const Sheet sheet = deriveSheet(m_character, whole);
        m_character.setPlay(matchPlay(m_foreign, sheet, m_open, m_report));
        reportWhatIsOpen(sheet);
        return {m_character, m_foreign.program, m_report};
    }

private:
    Rules withOwnHomebrew()
    {
        const QJsonObject file = m_maker.file();
        return rulesFor(m_character, m_open.locale(),
                        file.isEmpty() ? QList<RulePack>() : QList{parseHomebrew(file, m_fileName)});
    }

    /// Scores open feats and prepared spells, so the choices need some before the increases among them are made.
    [[nodiscard]] Scores likelyStartingScores(const Rules &rules) const
    {
        PerAbility<int> scores = m_foreign.scores;
        for (const QString &id :
             m_wishes.increases.value(Section::Class) + m_wishes.increases.value(Section::Background)) {
            --scores[*abilityFromId(id)];
        }
        Character trial = m_character;
        matchScores(trial, scores, rules);
        return trial.scores();
    }

    QString addHomebrew(EntryKind kind, const ForeignEntry &entry, const QStringList &groups = {})
    {
        m_report.add(Kind::Homebrew, entry.name);
        return m_maker.add(kind, entry, groups);
    }

    /// An invocation, a metamagic or a fighting style that we lack can still fill its place.
    void takeOptions(const ForeignEntry &owner, Section section)
    {
        owner.visit([&](const ForeignEntry &option) {
            if (&option == &owner || option.group.isEmpty()) {
                return;
            }
            const bool asFeat = m_open.inGroup(EntryKind::Option, option.group).isEmpty();
            const EntryKind kind = asFeat ? EntryKind::Feat : EntryKind::Option;
            const QStringList keys = optionKeys(option.name);
            const auto ours = std::ranges::find_if(
                m_open.all(kind), [&](const Entry *entry) { return keys.contains(optionKey(entry->id)); });
            const QString id = ours != m_open.all(kind).end() ? (*ours)->id : addHomebrew(kind, option, {option.group});
            (asFeat ? m_wishes.feats : m_wishes.hints)[section] << (asFeat ? id : optionKey(id));
        });
    }

    QString take(EntryKind kind, const ForeignEntry &entry, Section section, int level, const QStringList &groups = {})
    {
        const Entry *ours = knownEntry(kind, entry.name, m_open);
        if (ours == nullptr || (kind == EntryKind::Subclass && !ours->groups.contains(groups.value(0)))) {
            return addHomebrew(kind, entry, groups);
        }
        m_wishes.learnFrom(entry, section);
        takeOptions(entry, section);
        m_known.push_back({entry, level});
        return ours->id;
    }

    /// A spell of the class that is not on its list must have come with the subclass.
    [[nodiscard]] ForeignEntry withItsSpells(const ForeignClass &taken, const QString &classId) const
    {
        ForeignEntry subclass = *taken.subclass;
        for (const ForeignSpell &spell : m_foreign.spells) {
            const ListedSpell *ours = knownSpell(spell.keys["name"_L1].toString(), m_open);
            if (ours != nullptr && idFromName(spell.className) == idFromName(taken.entry.name) &&
                !ours->classes.contains(classId)) {
                subclass.effects << effectOf("spell-list", ours->id);
            }
        }
        return subclass;
    }

    void takeClasses()
    {
        QStringList levels;
        for (const ForeignClass &taken : m_foreign.classes) {
            ForeignEntry entry = taken.entry;
            if (taken.subclass) {
                entry.effects << effectOf("choose", u"subclass"_s);
            }
            const QString id = take(EntryKind::Class, entry, Section::Class, taken.level);
            m_classIds.insert(idFromName(entry.name), id);
            levels << QStringList(taken.level, id);
            if (taken.subclass) {
                m_wishes.subclasses << take(EntryKind::Subclass, withItsSpells(taken, id), Section::Class, taken.level,
                                            {id});
            }
        }
        m_character.setLevels(levels);
    }

    void takeFeats()
    {
        for (const auto &[entry, from] : m_foreign.feats) {
            const QString variants = idFromName(entry.name) + u'-';
            if (variants == "ability-score-improvement-"_L1) {
                m_wishes.learnFrom(entry, Section::Class);
            } else if (std::ranges::any_of(m_open.all(EntryKind::Feat),
                                           [&](const Entry *feat) { return feat->id.startsWith(variants); })) {
                // "Magic Initiate" does not say of which list. It is a leftover unless the background gives it.
                m_wishes.learnFrom(entry, from);
                m_known.push_back({{.features = {entry}}});
            } else {
                const QString usual = from == Section::Class ? u"general"_s : u"origin"_s;
                const bool anywhere = m_foreign.edition == Edition::Srd2014;
                const QStringList groups{entry.group.isEmpty() ? usual : entry.group};
                m_wishes.hints[from] << entry.hints;
                m_wishes.feats[from] << take(EntryKind::Feat, entry, Section::Class, maxLevel,
                                             anywhere ? QStringList() : groups);
            }
        }
    }

    QString takeOrigin(EntryKind kind, std::optional<ForeignEntry> entry, Section section)
    {
        if (!entry) {
            return {};
        }
        for (const QString &feat : m_wishes.feats.value(section)) {
            entry->effects << effectOf("feat", feat);
        }
        // Foundry says only in passing which proficiencies came from it.
        for (const QString &hint : std::as_const(entry->hints)) {
            if (m_foreign.proficiencies.contains(hint) && !hint.isEmpty() && !hint.startsWith("language."_L1)) {
                entry->effects << effectOf("proficiency", hint);
            }
        }
        return take(kind, *entry, section, std::max(1, m_character.level()));
    }

    void takeSpells()
    {
        QHash<QString, QString> made;
        for (const ForeignSpell &spell : m_foreign.spells) {
            const QString name = spell.keys["name"_L1].toString();
            const QString classId = m_classIds.value(idFromName(spell.className));
            const ListedSpell *ours = knownSpell(name, m_open);
            if (ours == nullptr && !made.contains(name)) {
                made.insert(name,
                            m_maker.addSpell(spell.keys,
                                             classId.isEmpty() && !spell.granted ? m_character.classId() : classId));
                m_report.add(Kind::Homebrew, name);
            }
            m_wishes.spells.append(
                {ours != nullptr ? ours->id : made.value(name), classId, spell.ready, spell.granted});
        }
    }

    void leaveOutBond(const QString &item) { m_report.add(Kind::LeftOut, item, tr("The attunement to %1").arg(item)); }

    void takeItems()
    {
        constexpr int usualBonds = 3;
        const auto bonds = std::ranges::count_if(m_foreign.items, &ForeignItem::attuned);
        Inventory inventory;
        for (const ForeignItem &item : m_foreign.items) {
            auto possession = knownItem(item, m_open);
            if (!possession) {
                possession = Possession{.id = m_maker.addItem(item)};
                m_report.add(Kind::Homebrew, item.entry.name);
            }
            possession->quantity = std::clamp(item.quantity, 0, Inventory::maxQuantity);
            possession->equipped = item.equipped;
            // Other programs let a fourth bond stand. One to an item that is not worn goes first.
            possession->attuned = item.attuned && (item.equipped || bonds <= usualBonds);
            if (possession->attuned != item.attuned) {
                leaveOutBond(item.entry.name);
            }
            if (possession->quantity == 0) {
                m_report.add(Kind::LeftOut, item.entry.name, tr("%1, of which none is left").arg(item.entry.name));
            } else if (item.equipped || item.entry.keys.contains("rarity"_L1)) {
                inventory.items << *possession;
            } else {
                inventory.add(*possession);
            }
        }
        for (const Coin coin : allCoins) {
            inventory.addCoins(coin, m_foreign.purse.at(static_cast<size_t>(coin)));
        }
        inventory.giveSerials();
        m_character.setInventory(inventory);
    }

    /// Those that no choice took, and one for the spells that were copied into a book.
    void addExtraFeats(const Rules &rules)
    {
        const Build before = resolve(m_character, rules);
        QStringList feats;
        for (const QStringList &ids : std::as_const(m_wishes.feats)) {
            std::ranges::copy_if(ids, std::back_inserter(feats),
                                 [&](const QString &id) { return !before.held.contains("feats/"_L1 + id); });
        }
        feats.removeDuplicates();
        for (const QString &id : std::as_const(feats)) {
            m_report.add(Kind::Extra, id, rules.nameOf(EntryKind::Feat, id));
        }
        QSet<QString> copied;
        for (const WishedSpell &wish : std::as_const(m_wishes.spells)) {
            if (!wish.granted && before.knownSpell(wish.id) == nullptr && rules.findSpell(wish.id)->level > 0) {
                copied << wish.id;
            }
        }
        if (!copied.isEmpty() && std::ranges::any_of(before.spells, &KnownSpell::inBook)) {
            const QJsonObject pages{{"choose"_L1, "spell"_L1},
                                    {"as"_L1, "book"_L1},
                                    {"count"_L1, copied.size()},
                                    {"spell-level"_L1, QJsonArray{1, Spell::maxLevel}}};
            feats << m_maker.add(EntryKind::Feat,
                                 {.name = tr("Copied spells"), .hidden = true, .effects = QJsonArray() << pages},
                                 {u"imported"_s});
        }
        m_character.choose(choiceKey::extraFeats, feats);
        answerChoices(m_character, withOwnHomebrew(),
                      {.hints = m_wishes.hints, .proficiencies = m_wishes.proficiencies, .spells = m_wishes.spells});
    }

    /// The spells that no choice took, and one feat for all else.
    void addTheRest(int moreHitPoints)
    {
        const Rules rules = withOwnHomebrew();
        const Character soFar = m_character;
        const Build build = resolve(soFar, rules);
        ForeignCharacter wanted = m_foreign;
        if (moreHitPoints != 0) {
            wanted.extras.effects << effectOf("bonus", u"hp"_s, moreHitPoints);
        }
        ForeignEntry rest = leftovers(wanted, m_known, build, m_report);
        addExtraSpells(build, rest);
        if (!rest.effects.isEmpty() || !rest.features.empty() || !rest.uncomputed.isEmpty()) {
            rest.name = tr("From %1").arg(m_foreign.program);
            rest.hidden = true;
            m_character.choose(choiceKey::extraFeats, m_character.picks(choiceKey::extraFeats)
                                                          << m_maker.add(EntryKind::Feat, rest, {u"imported"_s}));
        }
    }

    void addExtraSpells(const Build &build, ForeignEntry &rest)
    {
        QStringList extra;
        for (const WishedSpell &wish : std::as_const(m_wishes.spells)) {
            const KnownSpell *had = build.knownSpell(wish.id);
            const ListedSpell &spell = *build.rules.findSpell(wish.id);
            const bool lacking = had == nullptr || (wish.ready && had->status == SpellStatus::InBook);
            if (lacking && wish.ready && !extra.contains(wish.id)) {
                extra << wish.id;
                m_report.add(Kind::Extra, wish.id, spell.shownName);
            } else if (had == nullptr && !spell.homebrew.isEmpty()) {
                // It can be prepared another day, for as long as something names it.
                rest.effects << effectOf("spell-list", wish.id);
            }
        }
        m_character.choose(choiceKey::extraSpells, extra);
    }

    void reportWhatIsOpen(const Sheet &sheet)
    {
        for (qsizetype index = 0; index < sheet.items.size(); ++index) {
            if (const ItemLine &item = sheet.items[index];
                sheet.inventory.items[index].attuned && item.needsAttunement && !item.attuned) {
                leaveOutBond(item.name);
            }
        }
        for (const Choice &choice : sheet.openChoices()) {
            m_report.add(Kind::Open, choice.key,
                         choice.source.isEmpty() ? choice.title : tr("%1 (%2)").arg(choice.title, choice.source));
        }
    }

    const ForeignCharacter &m_foreign;
    QString m_fileName;
    /// The open rules alone: what the reader's own homebrew holds under the same name may be something else.
    const Rules &m_open;
    ImportReport m_report;
    HomebrewMaker m_maker;
    Character m_character;
    Wishes m_wishes;
    std::vector<KnownPart> m_known;
    QHash<QString, QString> m_classIds;
};

} // namespace

ImportedCharacter adopt(const ForeignCharacter &foreign, const QString &fileName, const QLocale &locale)
{
    return Adoption(foreign, fileName, locale).run();
}

} // namespace gamenight::character
