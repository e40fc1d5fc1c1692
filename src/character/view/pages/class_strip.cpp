#include "character/view/pages/class_strip.h"

#include "character/model/edits.h"
#include "character/report/emblem.h"
#include "character/report/wording.h"
#include "character/view/widgets/card_list.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/sheet_button.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QLabel>
#include <QPainter>

namespace gamenight::character {

class ClassStrip::Button : public SheetButton
{
public:
    using SheetButton::SheetButton;

    [[nodiscard]] QString classId() const { return objectName().section(u' ', 1); }
    [[nodiscard]] QSize sizeHint() const override
    {
        return QSize(fontMetrics().height() * 4, fontMetrics().height() * 5);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paintBackground(painter, false);
        const int line = fontMetrics().height();
        const int side = std::min(width() - space::small, height() - line - space::small);
        paintEmblem(painter, QRectF((width() - side) / 2.0, space::tiny, side, side), classId());
        painter.setPen(colors(palette()).text);
        painter.drawText(QRect(0, side + space::tiny, width(), line), Qt::AlignCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width()));
        paintFocus(painter);
    }
};

ClassStrip::ClassStrip(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
    , m_row(new QWidget)
{
    new FlowLayout(m_row, FlowLayout::Mode::Across, 0, 0);
    QBoxLayout *column = layOutAsCard(this);
    column->addWidget(plainTextLabel(tr("Happy with these scores? Pick a class"), "heading"));
    column->addWidget(m_row);
}

void ClassStrip::refresh()
{
    const QList<ComboItem> classes = entryItems(document().rules().all(EntryKind::Class));
    const auto make = [this] {
        auto *button = new Button(m_row);
        connect(button, &Button::clicked, this, [this, button] {
            document().edit(tr("Change class"),
                            [&](Character &edited) { chooseClass(edited, document().rules(), button->classId()); });
            emit classTaken();
        });
        return button;
    };
    showSome(m_buttons, classes.size(), m_row->layout(), make, [&](Button *button, qsizetype index) {
        const Entry &entry = *document().rules().find(EntryKind::Class, classes.at(index).id);
        const QString about = Wording::joined({entry.card.goodAt, CardList::difficultyName(entry.card.difficulty)});
        button->setObjectName("take "_L1 + entry.id);
        button->setText(entry.name);
        button->setAccessibleDescription(about);
        button->setToolTip(plainToolTip(about));
    });
}

} // namespace gamenight::character
