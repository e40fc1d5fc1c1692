#include "character/view/pages/identity_card.h"

#include "character/model/edits.h"
#include "character/model/quick_build.h"
#include "character/report/emblem.h"
#include "character/report/portrait.h"
#include "character/report/wording.h"
#include "character/view/character_actions.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/portrait_button.h"
#include "character/view/widgets/sum_box.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/chip.h"
#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QComboBox>
#include <QImageReader>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace gamenight::character {

namespace {

/// It invites a click until something is chosen.
void showOrigin(Chip *chip, const QString &what, const QString &chosen)
{
    chip->setLabel(chosen.isEmpty() ? what : shortened(chosen, 32));
    chip->setIcon(chosen.isEmpty() ? icon("add") : QIcon());
    chip->setTone(chosen.isEmpty() ? Tone::Accent : Tone::Plain);
    chip->setAccessibleName(chosen.isEmpty() ? what : Wording::line({what, chosen}));
    chip->setToolTip(plainToolTip(chip->accessibleName()));
}

} // namespace

IdentityCard::IdentityCard(CharacterDocument &document, const CharacterActions &actions, QWidget *parent)
    : SheetPart(document, parent)
    , m_portrait(new PortraitButton)
    , m_name(new QLineEdit)
    , m_suggestName(namedButton(u"suggestName"_s, tr("Suggest a name"), "quiet"))
    , m_class(addOrigin(u"characterClass"_s, choiceKey::characterClass))
    , m_species(addOrigin(u"species"_s, choiceKey::species))
    , m_background(addOrigin(u"background"_s, choiceKey::background))
    , m_level(new SumBox)
    , m_edition(new QComboBox)
    , m_quickBuild(namedButton(u"quickBuild"_s, tr("Quick build")))
    , m_levelUp(namedButton(u"levelUp"_s, tr("Level up"), "primary"))
{
    m_portrait->setObjectName(u"portrait"_s);
    m_portrait->setAccessibleName(tr("Portrait"));
    m_portrait->setToolTip(tr("Choose a portrait"));
    m_name->setObjectName(u"name"_s);
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Name your hero"));
    m_name->setMaxLength(500);
    m_name->setFont(typeFont(Type::Figure));
    m_name->setFrame(false);
    QPalette clear;
    clear.setColor(QPalette::Base, Qt::transparent);
    m_name->setPalette(clear);
    m_suggestName->setIcon(icon("die"));
    m_level->setObjectName(u"level"_s);
    m_level->setAccessibleName(tr("Level"));
    m_level->setPrefix(tr("Level") + u' ');
    m_level->setRange(1, maxLevel);
    m_edition->setObjectName(u"edition"_s);
    m_edition->setAccessibleName(tr("Edition of the rules"));
    for (const Edition edition : allEditions) {
        m_edition->addItem(Wording::editionName(edition));
    }
    m_quickBuild->setIcon(icon("spark"));
    m_quickBuild->setToolTip(tr("Make every open choice for me, and keep what I have chosen"));
    m_levelUp->setIcon(icon("up"));
    layOut();
    connectFields();
    connect(m_quickBuild, &QPushButton::clicked, actions.quickBuild, &QAction::trigger);
    connect(m_levelUp, &QPushButton::clicked, actions.levelUp, &QAction::trigger);
}

Chip *IdentityCard::addOrigin(const QString &name, const QString &key)
{
    auto *chip = new Chip;
    chip->setObjectName(name);
    chip->setFont(typeFont(Type::Strong));
    chip->setCursor(Qt::PointingHandCursor);
    connect(chip, &Chip::clicked, this, [this, key] { emit choiceRequested(key); });
    return chip;
}

void IdentityCard::layOut()
{
    auto *nameRow = new QHBoxLayout;
    nameRow->addWidget(m_name, 1);
    nameRow->addWidget(m_suggestName);
    nameRow->addWidget(m_quickBuild);
    nameRow->addWidget(m_levelUp);
    auto *origins = new QWidget;
    auto *flow = new FlowLayout(origins, FlowLayout::Mode::Packed, space::small - 2, space::tiny);
    for (QWidget *part : QWidgetList{m_class, m_species, m_background, m_level, m_edition}) {
        flow->addWidget(part);
    }
    auto *fields = new QVBoxLayout;
    fields->setSpacing(space::tiny);
    fields->addLayout(nameRow);
    fields->addWidget(origins);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(space::medium, space::small + 2, space::large, space::small + 2);
    row->setSpacing(space::medium);
    row->addWidget(m_portrait);
    row->addLayout(fields, 1);
}

void IdentityCard::connectFields()
{
    leaveUndoToTheWindow(m_name);
    leaveUndoToTheWindow(m_level);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString &name) {
        document().edit(tr("Change name"), [&name](Character &edited) { edited.details().name = name; }, u"name"_s);
    });
    connect(m_suggestName, &QPushButton::clicked, this, [this] {
        m_name->setFocus();
        document().edit(tr("Change name"), [this](Character &edited) {
            edited.details().name = suggestName(edited, document().rules(), document().random());
        });
    });
    connect(m_level, &QSpinBox::valueChanged, this, [this](int level) {
        document().edit(tr("Change level"), [level](Character &edited) { edited.setLevel(level); }, u"level"_s);
    });
    connect(m_edition, &QComboBox::activated, this,
            [this](int index) { changeEdition(allEditions.at(static_cast<std::size_t>(index))); });
    connect(m_portrait, &QAbstractButton::clicked, this, &IdentityCard::offerPortrait);
}

void IdentityCard::refresh()
{
    const Character &shown = character();
    const bool hasClass = !shown.classId().isEmpty();
    const bool complete = hasClass && sheet().openChoices().isEmpty();
    showText(m_name, shown.details().name);
    m_portrait->setPortrait(shown.details().portrait, shown.classId());
    showOrigin(m_class, tr("Class"), sheet().classes.size() > 1 ? sheet().career() : sheet().className);
    showOrigin(m_species, tr("Species"), sheet().speciesName);
    showOrigin(m_background, tr("Background"), sheet().backgroundName);
    showValue(m_level, shown.level());
    m_level->setVisible(hasClass);
    m_edition->setCurrentIndex(static_cast<int>(shown.edition()));
    m_suggestName->setVisible(hasClass && shown.details().name.isEmpty());
    m_levelUp->setVisible(complete && shown.level() < maxLevel);
    if (complete && m_quickBuild->hasFocus()) {
        m_portrait->setFocus();
    }
    m_quickBuild->setHidden(complete);
    update();
}

void IdentityCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Colors theme = colors(palette());
    const QColor arms = character().classId().isEmpty() ? theme.trim : emblemColor(character().classId());
    QLinearGradient wash(0, 0, width(), 0);
    wash.setColorAt(0, mixed(theme.card, arms, isDark(palette()) ? 0.55F : 0.26F));
    wash.setColorAt(0.55, theme.card);
    const QColor gilt = isDark(palette()) ? mixed(theme.card, theme.accent, 0.55F) : theme.trim;
    drawBox(&painter, rect(), wash, gilt, 1, space::cardRadius);
    const QRectF inner = QRectF(rect()).adjusted(4, 4, -4, -4);
    drawBox(&painter, inner, Qt::NoBrush, mixed(theme.card, gilt, 0.6F), 1, space::cardRadius - 4);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(gilt);
    for (const qreal edge : {inner.top() + 0.5, inner.bottom() - 0.5}) {
        const QPointF middle(inner.center().x(), edge);
        painter.drawPolygon(QPolygonF{
            {middle + QPointF(-9, 0), middle + QPointF(0, -3.5), middle + QPointF(9, 0), middle + QPointF(0, 3.5)}});
    }
}

void IdentityCard::changeEdition(Edition edition)
{
    if (edition == character().edition()) {
        return;
    }
    const Sheet before = sheet();
    document().edit(tr("Change edition"),
                    [&](Character &edited) { switchEdition(edited, document().rulesOf(edition)); });
    QStringList dropped{sheet().speciesName.isEmpty() ? before.speciesName : QString(),
                        sheet().backgroundName.isEmpty() ? before.backgroundName : QString()};
    dropped.removeAll(QString());
    if (!dropped.isEmpty()) {
        emit document().statusMessage(
            tr("Not in these rules, and so removed: %1. Undo goes back.").arg(QLocale().createSeparatedList(dropped)));
    }
}

void IdentityCard::offerPortrait()
{
    if (character().details().portrait.isEmpty()) {
        choosePortrait();
        return;
    }
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Choose another portrait…"), this, &IdentityCard::choosePortrait);
    menu->addAction(tr("Remove the portrait"), this, [this] { setPortrait({}); });
    menu->popup(m_portrait->mapToGlobal(m_portrait->rect().bottomLeft()));
}

void IdentityCard::choosePortrait()
{
    const QString endings = QString::fromLatin1("*." + QImageReader::supportedImageFormats().join(" *."));
    const QString path = askFileToOpen(this, tr("Choose a portrait"), tr("Pictures (%1)").arg(endings));
    if (!path.isEmpty()) {
        attempt(this, [&] { setPortrait(readPortrait(path)); });
    }
}

void IdentityCard::setPortrait(const QByteArray &bytes)
{
    document().edit(tr("Change portrait"), [&bytes](Character &edited) { edited.details().portrait = bytes; });
}

} // namespace gamenight::character
