#include "character/model/schema/linker.h"

#include "character/model/schema/catalogue.h"
#include "character/model/schema/mechanics.h"
#include "common/model/strings.h"

namespace gamenight::character {

namespace {

/// Walks every reference that one entry makes.
class EntryLinker
{
public:
    static Entry linked(Entry entry, Catalogue &catalogue)
    {
        EntryLinker linker(catalogue);
        linker.link(entry);
        entry.idsFoundByName = linker.m_ids;
        entry.unknownReferences = linker.m_unknown;
        entry.unknownReferences.removeDuplicates();
        return entry;
    }

private:
    explicit EntryLinker(Catalogue &catalogue)
        : m_catalogue(catalogue)
    {
    }

    /// A reference to something that must exist. `id` is what was found for it, or empty.
    void require(QString &text, const QString &id)
    {
        if (text == id) {
            return;
        }
        if (id.isEmpty()) {
            m_unknown.append(text);
        } else {
            text = id;
            m_ids.append(id);
        }
    }

    /// A word that is only printed, such as a tool or a damage type, may be the author's own.
    void prefer(QString &text, EntryKind kind)
    {
        if (const QString id = m_catalogue.entry(kind, text); !id.isEmpty()) {
            require(text, id);
        }
    }

    void link(Entry &entry)
    {
        Mechanics mechanics = *entry.mechanics;
        for (Effect &effect : mechanics.effects) {
            std::visit([this](auto &what) { this->link(what); }, effect.what);
        }
        for (Entry &feature : mechanics.features) {
            link(feature);
        }
        if (mechanics.multiclass) {
            for (Effect &effect : mechanics.multiclass->effects) {
                std::visit([this](auto &what) { this->link(what); }, effect.what);
            }
        }
        link(mechanics.prerequisite);
        link(mechanics.figures);
        link(mechanics.magic);
        if (std::optional<Weapon> &weapon = mechanics.weapon) {
            prefer(weapon->damage, EntryKind::Term);
            require(weapon->mastery, m_catalogue.entry(EntryKind::Term, weapon->mastery));
        }
        if (entry.kind == EntryKind::Subclass) {
            for (QString &group : entry.groups) {
                prefer(group, EntryKind::Class);
            }
        }
        entry.mechanics = std::make_shared<const Mechanics>(std::move(mechanics));
    }

    void link(Figures &figures)
    {
        if (!figures.spends.isEmpty()) {
            require(figures.spends, m_catalogue.tag(figures.spends));
        }
        prefer(figures.diceKind, EntryKind::Term);
    }

    void link(FigureChange &change)
    {
        require(change.feature, m_catalogue.tag(change.feature));
        link(change.figures);
    }

    void link(MagicItem &magic)
    {
        for (QString &base : magic.bases) {
            require(base, m_catalogue.groupOrEntry(EntryKind::Item, base));
        }
        for (QString &attuner : magic.attuners) {
            prefer(attuner, EntryKind::Class);
        }
    }

    void link(Prerequisite &needed)
    {
        if (!needed.entry.isEmpty()) {
            require(needed.entry, m_catalogue.path(needed.entry));
        }
    }

    void link(Condition &condition)
    {
        for (QStringList &tags : condition.alternatives) {
            for (QString &tag : tags) {
                const bool negated = tag.startsWith(u'!');
                QString word = tag.mid(negated ? 1 : 0);
                if (word.startsWith(hasPrefix)) {
                    QString had = word.mid(hasPrefix.size());
                    require(had, m_catalogue.tag(had));
                    word = hasPrefix + had;
                } else if (word.contains(u'.')) {
                    linkProficiency(word);
                } else if (!abilityFromId(word.section(u'<', 0, 0))) {
                    require(word, m_catalogue.tag(word));
                }
                tag = negated ? QString(u'!' + word) : word;
            }
        }
    }

    /// The reader has checked skills, saves and armour. One that is offered must exist; one that is given need not.
    void linkProficiency(QString &id, bool isOffered = false)
    {
        const QString prefix = id.section(u'.', 0, 0);
        QString name = id.section(u'.', 1);
        if (name.isEmpty() || (prefix != "weapon"_L1 && prefix != "tool"_L1 && prefix != "language"_L1)) {
            return;
        }
        const EntryKind kind = prefix == "language"_L1 ? EntryKind::Language : EntryKind::Item;
        if (isOffered || prefix == "weapon"_L1) {
            require(name, m_catalogue.groupOrEntry(kind, name));
        } else {
            prefer(name, kind);
        }
        id = prefix + u'.' + name;
    }

    void link(Modifier &modifier) { link(modifier.condition); }

    static void link(const Spellcasting &) {}

    void link(WeaponRule &rule)
    {
        link(rule.condition);
        prefer(rule.damage, EntryKind::Term);
        prefer(rule.extraDamage, EntryKind::Term);
        if (!rule.spell.isEmpty()) {
            require(rule.spell, m_catalogue.spell(rule.spell));
        }
    }

    void link(Gear &gear)
    {
        for (GearLine &line : gear.lines) {
            if (!line.coin) {
                require(line.id, line.isGroup ? m_catalogue.groupOrEntry(EntryKind::Item, line.id)
                                              : m_catalogue.entry(EntryKind::Item, line.id));
            }
        }
    }

    void link(Grant &grant)
    {
        for (QString &id : grant.ids) {
            switch (grant.kind) {
            case Grant::Kind::Proficiency:
            case Grant::Kind::Expertise:
                linkProficiency(id);
                break;
            case Grant::Kind::Resistance:
            case Grant::Kind::Immunity:
            case Grant::Kind::Size:
                prefer(id, EntryKind::Term);
                break;
            case Grant::Kind::Spells:
                require(id, m_catalogue.spell(id));
                break;
            case Grant::Kind::SpellList:
                require(id, m_catalogue.listOrSpell(id));
                break;
            case Grant::Kind::Feat:
                require(id, m_catalogue.entry(EntryKind::Feat, id));
                break;
            case Grant::Kind::Attack:
                require(id, m_catalogue.entry(EntryKind::Attack, id));
                break;
            }
        }
    }

    void link(ChoiceRule &rule)
    {
        for (Gear &bundle : rule.bundles) {
            link(bundle);
        }
        for (QString &from : rule.from) {
            linkOffered(from, rule.kind);
        }
        if (QString &school = rule.spells.school; !school.isEmpty()) {
            require(school, Spell::schools().contains(school.toLower()) ? school.toLower() : QString());
        }
    }

    void linkOffered(QString &from, ChoiceKind kind)
    {
        switch (kind) {
        case ChoiceKind::Option:
            return require(from, m_catalogue.groupOrEntry(EntryKind::Option, from));
        case ChoiceKind::Feat:
            return require(from, m_catalogue.groupOrEntry(EntryKind::Feat, from));
        case ChoiceKind::Language:
            return require(from, m_catalogue.groupOrEntry(EntryKind::Language, from));
        case ChoiceKind::Mastery:
        case ChoiceKind::Weapon:
            return require(from, m_catalogue.groupOrEntry(EntryKind::Item, from));
        case ChoiceKind::Spell:
            return require(from, m_catalogue.listOrSpell(from));
        case ChoiceKind::Proficiency:
        case ChoiceKind::Expertise:
            return linkProficiency(from, true);
        default:
            return;
        }
    }

    Catalogue &m_catalogue;
    QStringList m_ids;
    QStringList m_unknown;
};

std::shared_ptr<const ListedSpell> linkedSpell(const ListedSpell &spell, Catalogue &catalogue, const QLocale &locale)
{
    QStringList classes;
    for (const QString &name : spell.classes) {
        const QString id = catalogue.entry(EntryKind::Class, name);
        classes.append(id.isEmpty() ? name : id);
    }
    auto linked = std::make_shared<ListedSpell>(spell);
    linked->classes = classes;
    linked->locale = locale;
    return linked;
}

} // namespace

Rules withHomebrew(const Rules &builtIn, const QList<RulePack> &packs)
{
    Rules rules = builtIn;
    for (const RulePack &pack : packs) {
        rules.add(pack);
    }
    Catalogue catalogue(rules);
    RulePack linked;
    // An entry that a later one replaced, or that is of the other edition, is passed over.
    for (const RulePack &pack : packs) {
        for (const auto &entry : pack.entries) {
            if (rules.find(entry->kind, entry->id) == entry.get()) {
                linked.entries.append(std::make_shared<const Entry>(EntryLinker::linked(*entry, catalogue)));
            }
        }
        for (const auto &spell : pack.spells) {
            if (rules.findSpell(spell->id) == spell.get()) {
                linked.spells.append(linkedSpell(*spell, catalogue, rules.locale()));
            }
        }
    }
    rules.add(linked);
    return rules;
}

} // namespace gamenight::character
