#include "bowling/view/statistics/bowler_section.h"

#include "bowling/report/statistics_text.h"
#include "common/view/card.h"
#include "common/view/data_table.h"
#include "common/view/rows_model.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>

namespace gamenight::bowling {

BowlerSection::BowlerSection()
    : m_tiles(new QHBoxLayout)
    , m_cards(new QHBoxLayout)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(space::medium);
    column->addLayout(m_tiles);
    column->addLayout(m_cards, 1);
}

int BowlerSection::heightForWidth(int width) const
{
    return layout()->minimumHeightForWidth(width);
}

FigureTile *BowlerSection::addTile(const QString &name, const QString &caption)
{
    auto *tile = new FigureTile(caption, this);
    tile->setObjectName(name);
    // So that a screen reader comes to it.
    tile->setFocusPolicy(Qt::TabFocus);
    tile->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_tiles->addWidget(tile, 1);
    return tile;
}

Card *BowlerSection::addCard(const QString &title, int stretch, QBoxLayout *into)
{
    auto *card = new Card(title, this);
    (into != nullptr ? into : m_cards)->addWidget(card, stretch);
    return card;
}

QLabel *BowlerSection::addSentence(Card *card, const QString &name, const char *role)
{
    QLabel *label = plainTextLabel({}, role);
    label->setObjectName(name);
    card->body()->addWidget(label);
    return label;
}

RowsModel *BowlerSection::addTable(Card *card, const QString &name, const QString &whenEmpty)
{
    auto *table = new DataTable(card);
    auto *rows = new RowsModel(table);
    table->setObjectName(name);
    table->setAccessibleName(card->accessibleName());
    table->setFrameShape(QFrame::NoFrame);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table->setMinimumHeight(table->fontMetrics().height() * 4);
    table->setTallestRow(3.4);
    table->setEmptyText(whenEmpty);
    table->setSourceModel(rows);
    card->body()->addWidget(table, 1);
    return rows;
}

void BowlerSection::showRate(FigureTile *tile, const Rate &rate)
{
    tile->setFigure(percentText(rate), shareText(rate));
}

} // namespace gamenight::bowling
