#include "character/view/play/supplies_card.h"

#include "character/model/play/loot.h"
#include "character/model/play/rests.h"
#include "character/view/play/pips.h"
#include "character/view/play/play_desk.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/icons.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gamenight::character {

SuppliesCard::SuppliesCard(PlayDesk &desk, QWidget *parent)
    : Card({}, parent)
    , m_desk(desk)
    , m_rows(new QVBoxLayout)
{
    setAccessibleName(tr("Slots, uses and rests"));
    m_rows->setSpacing(0);
    body()->addLayout(m_rows);
    auto *rests = new QHBoxLayout;
    rests->setSpacing(space::tiny);
    body()->addLayout(rests);
    const auto addRest = [rests](const char *name, const char *picture, const QString &text) {
        auto *button = new QPushButton(icon(picture), text);
        button->setObjectName(name);
        button->setAutoDefault(true);
        rests->addWidget(button);
        return button;
    };
    connect(addRest("shortRest", "clock", tr("Short rest")), &QPushButton::clicked, this,
            &SuppliesCard::shortRestRequested);
    connect(addRest("longRest", "moon", tr("Long rest")), &QPushButton::clicked, this, [this] {
        m_desk.play(tr("Long rest"), [this](const Situation &now) { return longRested(now, m_desk.random()); });
    });
}

void SuppliesCard::refresh()
{
    const Situation &now = m_desk.now();
    m_keys.clear();
    for (int level = 1; level <= Spell::maxLevel; ++level) {
        // A sorcerer can buy a slot of a level that they have none of.
        if (const ResourceKey key = ResourceKey::spellSlot(level);
            now.sheet.resource(key) != nullptr || now.left(key) > 0) {
            m_keys << key;
        }
    }
    QList<ResourceKey> hitDice;
    for (const Resource &resource : now.sheet.resources) {
        if (resource.key.kind() != ResourceKey::Kind::SpellSlot) {
            (resource.key.kind() == ResourceKey::Kind::HitDie ? hitDice : m_keys) << resource.key;
        }
    }
    m_keys += hitDice;
    const auto make = [this] {
        auto *pips = new Pips;
        connect(pips, &Pips::valueChanged, this,
                [this, index = m_pips.size()](int left) { setLeft(m_keys.value(index), left); });
        return pips;
    };
    showSome(m_pips, m_keys.size(), m_rows, make, [&](Pips *pips, qsizetype index) {
        const ResourceKey &key = m_keys.at(index);
        const Resource *resource = now.sheet.resource(key);
        const QString name = resourceName(now, key);
        pips->setObjectName("left."_L1 + key.spelling());
        pips->setCount(name, now.left(key), resource != nullptr ? resource->maximum : 0);
        pips->setToolTip(plainToolTip(tr("%1: click a full pip to spend one, an empty one to get it back.").arg(name)));
    });
}

void SuppliesCard::setLeft(const ResourceKey &key, int left)
{
    m_desk.play(resourceName(m_desk.now(), key), [&](const Situation &now) {
        // The pips say it all.
        return Played{spent(now, key, now.left(key) - left).state};
    });
}

PurseCard::PurseCard(PlayDesk &desk, QWidget *parent)
    : Card({}, parent)
    , m_desk(desk)
    , m_coins(plainTextLabel({}, u"strong"_s))
    , m_experience(plainTextLabel({}, u"muted"_s))
{
    setAccessibleName(tr("Coins and experience"));
    m_coins->setObjectName(u"coinsHeld"_s);
    m_experience->setObjectName(u"experience"_s);
    m_experience->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *loot = new QLineEdit;
    loot->setObjectName(u"loot"_s);
    loot->setAccessibleName(tr("Coins, experience or loot to add"));
    loot->setPlaceholderText(tr("Add 25 gp, 300 xp, a rope…"));
    loot->setToolTip(tr("Type what you gain, then press Enter. A minus pays or gives up: -3 gp."));
    connect(loot, &QLineEdit::returnPressed, this, [this, loot] {
        if (m_desk.loot(loot->text())) {
            loot->clear();
        }
    });
    leaveUndoToTheWindow(loot);
    auto *figures = new QHBoxLayout;
    figures->addWidget(m_coins, 1);
    figures->addWidget(m_experience, 1);
    body()->setSpacing(space::tiny);
    body()->addLayout(figures);
    body()->addWidget(loot);
}

void PurseCard::refresh()
{
    const Situation &now = m_desk.now();
    QStringList coins;
    for (const Coin coin : allCoins) {
        if (const int count = now.sheet.inventory.coins(coin); count > 0) {
            coins.prepend(locale().toString(count) + QChar::Nbsp + coinShortName(coin));
        }
    }
    m_coins->setText(coins.isEmpty() ? tr("No coins") : coins.join(", "_L1));
    const int points = now.state.experience;
    QString experience = tr("%L1 XP").arg(points);
    if (now.sheet.level < maxLevel) {
        const int needed = experienceFor(now.sheet.level + 1);
        experience =
            points >= needed ? tr("%L1 XP: time to level up!").arg(points) : tr("%L1 / %L2 XP").arg(points).arg(needed);
    }
    m_experience->setText(experience);
}

} // namespace gamenight::character
