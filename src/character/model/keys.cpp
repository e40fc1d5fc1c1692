#include "character/model/keys.h"

#include "common/model/strings.h"

namespace gamenight::character {

namespace {

QString spellingOfKey(NumberKey::Kind kind, const QString &subject)
{
    // In the order of the kinds. A star stands for the subject.
    static constexpr std::array patterns{"",
                                         "proficiency",
                                         "hp",
                                         "ac",
                                         "initiative",
                                         "speed",
                                         "passive-perception",
                                         "attacks",
                                         "carrying",
                                         "pact-slots",
                                         "attunement",
                                         "death-save",
                                         "concentration",
                                         "score.*",
                                         "modifier.*",
                                         "check.*",
                                         "save.*",
                                         "spell-dc.*",
                                         "spell-attack.*",
                                         "skill.*",
                                         "attack.*",
                                         "damage.*",
                                         "*",
                                         "slots.*",
                                         "*.uses",
                                         "*.points",
                                         "*.amount",
                                         "*.dc",
                                         "*.feet"};
    static_assert(patterns.size() == static_cast<std::size_t>(NumberKey::Kind::Feet) + 1);
    return QString::fromLatin1(patterns.at(static_cast<std::size_t>(kind))).replace(u'*', subject);
}

} // namespace

NumberKey::NumberKey(Kind kind, const QString &subject)
    : m_kind(kind)
    , m_spelling(spellingOfKey(kind, subject))
{
}

NumberKey::NumberKey(Kind kind, Ability ability)
    : NumberKey(kind, abilityId(ability))
{
}

NumberKey NumberKey::spellSlots(int level)
{
    return NumberKey(Kind::SpellSlots, QString::number(level));
}

ResourceKey::ResourceKey(Kind kind, int number, QString path)
    : m_kind(kind)
    , m_number(number)
    , m_path(std::move(path))
{
}

QString ResourceKey::spelling() const
{
    switch (m_kind) {
    case Kind::SpellSlot:
        return u"slot.%1"_s.arg(m_number);
    case Kind::PactSlot:
        return u"pact"_s;
    case Kind::HitDie:
        return u"hit-die.%1"_s.arg(m_number);
    case Kind::Item:
        return u"item.%1"_s.arg(m_number);
    case Kind::Feature:
        break;
    }
    return m_path;
}

} // namespace gamenight::character
