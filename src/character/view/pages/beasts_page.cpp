#include "character/view/pages/beasts_page.h"

#include "character/report/wording.h"
#include "character/view/widgets/summary_list.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/card.h"
#include "common/view/plain_text.h"

#include <QMenu>
#include <QPushButton>

namespace gamenight::character {

BeastsPage::BeastsPage(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
    , m_list(new SummaryList)
    , m_choices(new QMenu(this))
{
    m_list->setObjectName(u"beastList"_s);
    m_list->setAccessibleName(tr("Beasts"));
    m_list->setEmptyText(tr("No beast yet. Click Choose beasts."));
    QPushButton *choose = namedButton(u"chooseBeasts"_s, tr("Choose beasts"));
    choose->setMenu(m_choices);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto *figures = new QHBoxLayout;
    QStringList captions{tr("AC"), tr("HP")};
    std::ranges::transform(allAbilities, std::back_inserter(captions), abilityShortName);
    for (const QString &caption : std::as_const(captions)) {
        m_figures.append(new FigureTile(caption));
        m_figures.constLast()->setProminent(m_figures.size() <= 2);
        figures->addWidget(m_figures.constLast(), 1);
    }
    column->addLayout(figures);
    column->addLayout(withTerms(m_list), 1);
    column->addWidget(choose, 0, Qt::AlignLeft);
    connect(m_list, &SummaryList::currentRowChanged, this, &BeastsPage::showFigures);
    connect(m_choices, &QMenu::aboutToShow, this, [this] {
        m_choices->clear();
        for (const Choice &choice : sheet().choices) {
            if (choice.kind == ChoiceKind::Beast) {
                m_choices->addAction(plainLabel(Wording::progress(choice)), this,
                                     [this, key = choice.key] { emit choiceRequested(key); });
            }
        }
    });
}

bool BeastsPage::isNeeded(const Sheet &sheet)
{
    return std::ranges::count(sheet.choices, ChoiceKind::Beast, &Choice::kind) > 0 || !sheet.wildShapes.isEmpty();
}

void BeastsPage::refresh()
{
    QList<SummaryList::Row> rows;
    m_beasts.clear();
    const auto add = [&](const Beast &beast) {
        m_beasts.append(beast);
        rows.append({.title = beast.name, .note = beast.headline(), .summary = beast.lines(QLocale()).join(u'\n')});
    };
    std::ranges::for_each(sheet().beasts, add);
    const qsizetype picked = rows.size();
    for (const Beast *beast : sheet().wildShapes) {
        if (std::ranges::count(sheet().beasts, beast->id, &Beast::id) == 0) {
            add(*beast);
        }
    }
    if (rows.size() > picked) {
        rows.insert(picked, {.title = tr("Other forms that your level allows"), .heading = true});
        m_beasts.insert(picked, std::nullopt);
    }
    m_list->setRows(rows);
    if (!m_beasts.value(m_list->currentRow())) {
        m_list->setCurrentRow(picked > 0 ? 0 : 1);
    }
    showFigures();
}

void BeastsPage::showFigures()
{
    const std::optional<Beast> beast = m_beasts.value(m_list->currentRow());
    for (FigureTile *tile : std::as_const(m_figures)) {
        tile->setVisible(beast.has_value());
    }
    if (!beast) {
        return;
    }
    m_figures.at(0)->setFigure(QString::number(beast->armorClass));
    m_figures.at(1)->setFigure(QString::number(beast->hitPoints));
    for (qsizetype index = 2; const Ability ability : allAbilities) {
        const int score = beast->scores[ability];
        m_figures.at(index)->setCaption(abilityShortName(ability) + u' ' + QString::number(score));
        m_figures.at(index++)->setFigure(signedText(abilityModifier(score)));
    }
}

} // namespace gamenight::character
