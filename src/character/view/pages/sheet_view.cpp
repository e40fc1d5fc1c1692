#include "character/view/pages/sheet_view.h"

#include "character/model/guided_path.h"
#include "character/view/character_actions.h"
#include "character/view/dialogs/ask_steps.h"
#include "character/view/pages/beasts_page.h"
#include "character/view/pages/choice_bar.h"
#include "character/view/pages/choices_page.h"
#include "character/view/pages/class_strip.h"
#include "character/view/pages/features_page.h"
#include "character/view/pages/gear_page.h"
#include "character/view/pages/identity_card.h"
#include "character/view/pages/notes_page.h"
#include "character/view/pages/overview_page.h"
#include "character/view/pages/spells_page.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QScrollArea>
#include <QSpinBox>
#include <QStackedLayout>
#include <QTabBar>

#include <cmath>

namespace gamenight::character {

SheetView::SheetView(CharacterDocument &document, const CharacterActions &actions, QWidget *parent)
    : SheetPart(document, parent)
    , m_hitPoints(actions.hitPoints)
    , m_identity(new IdentityCard(document, actions))
    , m_overview(new OverviewPage(document, actions.reroll, actions.hitPoints))
    , m_open(new ChoiceBar)
    , m_titles(new QTabBar)
    , m_pages(new QStackedLayout)
{
    m_open->setObjectName(u"openChoices"_s);
    m_titles->setObjectName(u"pages"_s);
    m_titles->setAccessibleName(tr("Pages of the sheet"));
    m_titles->setExpanding(false);
    // In the order of Page.
    for (const QString &title :
         {tr("Sheet"), tr("Choices"), tr("Features"), tr("Spells"), tr("Beasts"), tr("Equipment"), tr("Notes")}) {
        m_titles->addTab(title);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_identity);
    column->addWidget(m_open);
    column->addWidget(m_titles);
    column->addLayout(m_pages, 1);
    fill(m_overview);
    showPage(Overview);
    fill(this);

    connect(m_titles, &QTabBar::currentChanged, this, &SheetView::showPage);
    connect(m_identity, &IdentityCard::choiceRequested, this, &SheetView::askChoice);
    // The emblem that was clicked goes away, and Enter should then lead on.
    connect(m_overview->findChild<ClassStrip *>(), &ClassStrip::classTaken, m_open, qOverload<>(&QWidget::setFocus));
    connect(m_open, &ChoiceBar::clicked, this, &SheetView::askChoice);
    connect(&document, &CharacterDocument::scoresRolled, this, [this] { m_titles->setCurrentIndex(Overview); });
}

void SheetView::takeFocus()
{
    (m_titles->currentIndex() == Overview ? m_overview->rerollButton() : m_titles)->setFocus();
}

void SheetView::refresh()
{
    m_titles->setVisible(hasGrown());
    if (!hasGrown()) {
        m_titles->setCurrentIndex(Overview);
    }
    if (m_titles->currentIndex() == Beasts && !BeastsPage::isNeeded(sheet())) {
        m_titles->setCurrentIndex(Overview);
    }
    m_titles->setTabVisible(Beasts, BeastsPage::isNeeded(sheet()));
    showOpenChoices();
}

void SheetView::resizeEvent(QResizeEvent *event)
{
    // On a large screen the numbers grow to use the room, in a few steps.
    constexpr QSize usualLines(54, 40);
    const qreal room = std::min(1.0 * width() / usualLines.width(), 1.0 * height() / usualLines.height()) /
                       fontMetrics().lineSpacing();
    m_overview->setFont(scaledFont(font(), std::clamp(std::floor(room * 8) / 8, 1.0, 1.375)));
    SheetPart::resizeEvent(event);
}

QWidget *SheetView::makePage(Page page)
{
    switch (page) {
    case Choices: {
        auto *choices = new ChoicesPage(document(), m_hitPoints);
        connect(choices, &ChoicesPage::choiceRequested, this, &SheetView::askChoice);
        return choices;
    }
    case Features:
        return new FeaturesPage(document());
    case Spells: {
        auto *spells = new SpellsPage(document());
        connect(spells, &SpellsPage::choiceRequested, this, &SheetView::askChoice);
        return spells;
    }
    case Beasts: {
        auto *beasts = new BeastsPage(document());
        connect(beasts, &BeastsPage::choiceRequested, this, &SheetView::askChoice);
        return beasts;
    }
    case Equipment:
        return new GearPage(document());
    case Notes:
        return new NotesPage(document());
    case Overview:
        break;
    }
    return m_overview;
}

void SheetView::showPage(int page)
{
    if (!m_built.contains(page)) {
        auto *area = new QScrollArea;
        area->setFrameShape(NoFrame);
        area->setFocusPolicy(Qt::NoFocus);
        area->setWidgetResizable(true);
        QWidget *contents = makePage(static_cast<Page>(page));
        // Or the area would lay it out for a size that it never has.
        contents->setAttribute(Qt::WA_Resized);
        area->setWidget(contents);
        m_pages->addWidget(area);
        m_built.insert(page, area);
    }
    m_pages->setCurrentWidget(m_built.value(page));
}

void SheetView::showOpenChoices()
{
    const QList<Choice> open = hasGrown() ? sheet().openChoices() : QList<Choice>();
    m_open->setChoices(hasGrown() ? remainingSteps(character(), sheet()) : open);
    m_titles->setTabText(Choices, open.isEmpty() ? tr("Choices") : tr("Choices (%1 open)").arg(open.size()));
}

void SheetView::askChoice(const QString &key)
{
    if (key.isEmpty()) {
        m_titles->setCurrentIndex(Choices);
    } else if (key == choiceKey::scores && !character().scores().isArrangeable()) {
        m_titles->setCurrentIndex(Overview);
        m_overview->findChild<QSpinBox *>()->setFocus();
    } else {
        const bool fromBar = m_open->isAncestorOf(focusWidget());
        askSteps(document(), key, this);
        if (fromBar && m_open->isHidden()) {
            m_titles->setFocus();
        }
    }
}

} // namespace gamenight::character
