#include "slalom/view/cards/card_deck.h"

#include "common/view/announcement.h"
#include "common/view/motion.h"
#include "common/view/theme.h"
#include "slalom/view/cards/board_card.h"
#include "slalom/view/cards/menu_card.h"
#include "slalom/view/cards/message_card.h"
#include "slalom/view/field/slope_view.h"
#include "slalom/view/slalom_document.h"

#include <QEvent>
#include <QLayout>

namespace gamenight::slalom {
namespace {

constexpr int cardSlide = 28;
constexpr int cardSlideMilliseconds = 160;

/// All that it asks for, up to the room.
int cardHeight(const QWidget *card, int width, int room)
{
    card->layout()->activate();
    return std::min(card->hasHeightForWidth() ? card->heightForWidth(width) : card->sizeHint().height(), room);
}

} // namespace

CardDeck::CardDeck(SlalomDocument &document, SlalomActions &actions, SlopeView &view)
    : QObject(&view)
    , m_document(document)
    , m_view(view)
    , m_message(new MessageCard(document, actions, view))
    , m_menu(new MenuCard(actions, &view))
    , m_board(new BoardCard(document, view))
{
    for (QWidget *card : std::initializer_list<QWidget *>{m_message, m_menu, m_board}) {
        // The field would take a click on a card for one on the snow.
        card->setAttribute(Qt::WA_NoMousePropagation);
        card->installEventFilter(this);
    }
    connect(&document, &SlalomDocument::changed, this, &CardDeck::refresh);
    refresh();
}

CardDeck::~CardDeck()
{
    // While the document that it answers to is still there.
    delete m_message;
}

bool CardDeck::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest) {
        place();
    }
    return false;
}

void CardDeck::refresh()
{
    const bool resting = !m_document.run().needsTime();
    const bool appears = resting && m_message->isHidden() && m_view.isVisible();
    const QString before = m_message->accessibleName();
    m_message->refresh();
    if (resting) {
        m_board->refresh();
    }
    place();
    if (appears || (resting && before != m_message->accessibleName())) {
        announce(m_message, m_message->accessibleName() + u'\n' + m_message->accessibleDescription());
    }
    if (appears) {
        animate(this, cardSlideMilliseconds, [this](qreal share) {
            m_arrival = share;
            place();
        });
    }
}

void CardDeck::place()
{
    const bool resting = !m_document.run().needsTime();
    m_message->setVisible(resting);
    if (!resting) {
        m_menu->hide();
        m_board->hide();
        m_view.setShadows({});
        return;
    }
    constexpr int gap = space::large;
    const int line = m_view.fontMetrics().height();
    const int room = m_view.height() - 2 * gap;
    const int slide = qRound(cardSlide * (1 - m_arrival));
    const int menuWidth = m_menu->sizeHint().width();
    const int boardLeast = std::max(22 * line, m_board->minimumSizeHint().width());
    const int messageRoom = m_view.width() - menuWidth - (m_board->hasContent() ? boardLeast : 0) - 4 * gap;
    const int messageWidth = std::min(
        std::max(std::clamp(messageRoom, 22 * line, 28 * line), m_message->minimumSizeHint().width()), m_view.width());

    int spare = m_view.width() - messageWidth - 2 * gap;
    const bool hasBoard = m_board->hasContent() && spare >= boardLeast + gap;
    spare -= hasBoard ? boardLeast + gap : 0;
    const bool hasMenu = !m_document.party() && spare >= menuWidth + gap && m_menu->minimumSizeHint().height() <= room;
    m_board->setVisible(hasBoard);
    m_menu->setVisible(hasMenu);

    // In the middle if the others let it, and low, where it does not hide the skier.
    int left = std::max((m_view.width() - messageWidth) / 2, hasMenu ? menuWidth + 2 * gap : 0);
    left = std::min(left, m_view.width() - messageWidth - (hasBoard ? boardLeast + 2 * gap : 0));
    const int messageHeight = cardHeight(m_message, messageWidth, m_view.height());
    const int foot = std::max(messageHeight, m_view.height() - std::max(gap, m_view.height() / 18));
    m_message->setGeometry(left, foot - messageHeight + slide, messageWidth, messageHeight);

    // The others stand on the same line, which leaves the peaks in sight.
    QList<QRect> shadows = {m_message->geometry()};
    const auto stand = [&](QWidget *card, int from, int to, int width) {
        const int height = cardHeight(card, width, foot - gap);
        card->setGeometry((from + to - width) / 2, foot - height + slide, width, height);
        if (!card->isHidden()) {
            shadows += card->geometry();
        }
    };
    const QRect field = m_view.fieldRect().toRect();
    const int right = left + messageWidth;
    const int boardWidth = std::clamp(m_view.width() - std::max(right, field.right()) - 2 * gap, boardLeast,
                                      std::max(boardLeast, 26 * line));
    stand(m_menu, 0, std::min(left, std::max(field.left() * 3 / 4, menuWidth + 2 * gap)), menuWidth);
    stand(m_board, std::max(right, std::min(field.right(), m_view.width() - boardWidth - 2 * gap)), m_view.width(),
          boardWidth);
    m_view.setShadows(shadows);
}

} // namespace gamenight::slalom
