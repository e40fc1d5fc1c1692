#include "character/view/widgets/card_list.h"

#include "character/report/emblem.h"
#include "character/report/wording.h"
#include "common/model/strings.h"
#include "common/view/box.h"
#include "common/view/icons.h"
#include "common/view/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gamenight::character {

namespace {

class CardDelegate : public QStyledItemDelegate
{
public:
    explicit CardDelegate(CardList *list)
        : QStyledItemDelegate(list)
        , m_list(*list)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return m_list.gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const CardList::Face &face = m_list.faceAt(index.row());
        const Colors theme = colors(option.palette);
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const bool lit = chosen || option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const QRect card = option.rect - (QMargins() + space::tiny);
        const int line = option.fontMetrics.lineSpacing();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        drawBox(painter, card, chosen ? theme.tint : theme.card, lit ? theme.accent : theme.border, chosen ? 2 : 1,
                space::cardRadius);
        const QRect inside = card.adjusted(space::small, space::medium, -space::small, -space::small);
        const QRect mark(inside.topLeft(), QSize(line, line) * 3.8);
        paintMark(*painter, mark, face, theme);

        QRect words = inside.adjusted(mark.width() + space::small, 0, 0, 0);
        const bool isLong = QFontMetrics(typeFont(Type::Heading)).horizontalAdvance(face.name) > words.width();
        painter->setFont(typeFont(isLong ? Type::Strong : Type::Heading));
        painter->setPen(theme.text);
        painter->drawText(words, Qt::AlignTop,
                          painter->fontMetrics().elidedText(face.name, Qt::ElideRight, words.width()));
        words.setTop(words.top() + line + space::tiny);
        painter->setFont(option.font);
        const int lines = (words.height() - (face.foot.isEmpty() ? 0 : line)) / line;
        painter->drawText(QRect(words.topLeft(), QSize(words.width(), lines * line)), Qt::TextWordWrap,
                          option.fontMetrics.elidedText(face.text, Qt::ElideRight, words.width() * lines * 9 / 10));
        painter->setFont(typeFont(Type::Strong));
        painter->setPen(theme.accent);
        painter->drawText(words, Qt::AlignBottom,
                          painter->fontMetrics().elidedText(face.foot, Qt::ElideRight, words.width()));
        paintDifficulty(*painter, QRect(inside.topLeft(), QSize(mark.width(), inside.height())), face.difficulty,
                        theme);
        painter->restore();
    }

private:
    /// The same for an id on every run, and dark enough for a pale letter.
    static QColor sealColor(const QString &id) { return QColor::fromHsl(qChecksum(id.toUtf8()) % 360, 110, 78); }

    static void paintMark(QPainter &painter, const QRect &square, const CardList::Face &face, const Colors &theme)
    {
        if (face.hasEmblem) {
            paintEmblem(painter, square, face.id);
            return;
        }
        const QRect seal = square - (QMargins() + space::tiny);
        painter.setPen(QPen(theme.trim, 2, face.id.isEmpty() ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(face.id.isEmpty() ? QBrush() : QBrush(sealColor(face.id)));
        painter.drawEllipse(seal);
        if (face.id.isEmpty()) {
            drawIcon(painter, seal - (QMargins() + seal.width() / 4), u"add"_s, theme.accent);
        } else {
            painter.setFont(typeFont(Type::Title));
            painter.setPen(theme.onBand);
            painter.drawText(seal, Qt::AlignCenter,
                             face.name.left(face.name.isEmpty() || !face.name.front().isSurrogate() ? 1 : 2).toUpper());
        }
    }

    static void paintDifficulty(QPainter &painter, const QRect &column, Difficulty difficulty, const Colors &theme)
    {
        painter.setFont(typeFont(Type::Caption));
        painter.setPen(difficulty == Difficulty::Easy   ? theme.good
                       : difficulty == Difficulty::Hard ? theme.warning
                                                        : theme.mutedText);
        painter.drawText(column.adjusted(-space::tiny, 0, space::tiny, 0), Qt::AlignBottom | Qt::AlignHCenter,
                         CardList::difficultyName(difficulty));
    }

    CardList &m_list;
};

} // namespace

CardList::CardList(QWidget *parent)
    : QListWidget(parent)
{
    setItemDelegate(new CardDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
}

QString CardList::difficultyName(Difficulty difficulty)
{
    const QStringList names{QString(), tr("Easy"), tr("Medium", "difficulty"), tr("Hard")};
    return names.at(static_cast<int>(difficulty));
}

void CardList::setFaces(const QList<Face> &faces)
{
    clear();
    m_faces = faces;
    for (const Face &face : faces) {
        (new QListWidgetItem(face.name, this))
            ->setData(Qt::AccessibleTextRole,
                      Wording::joined({face.name, face.text, difficultyName(face.difficulty), face.foot}));
    }
}

void CardList::resizeEvent(QResizeEvent *event)
{
    const int line = fontMetrics().lineSpacing();
    // Room is always left for the scroll bar, so that its coming changes no card.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    setGridSize({room / std::max(1, room / (line * 16)), line * cardHeight});
    QListWidget::resizeEvent(event);
}

} // namespace gamenight::character
