#include "bowling/view/date_field.h"

#include "bowling/store/table/dates.h"
#include "common/model/error.h"
#include "common/model/strings.h"
#include "common/view/announcement.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QCalendarWidget>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QTextCharFormat>
#include <QToolButton>
#include <QToolTip>
#include <QWidgetAction>

namespace gamenight::bowling {

namespace {

/// The language's short form, but with the whole year.
QString fieldFormat()
{
    QString format = QLocale().dateFormat(QLocale::ShortFormat);
    return format.contains("yyyy"_L1) ? format : format.replace("yy"_L1, "yyyy"_L1);
}

QString fieldText(QDate date)
{
    return QLocale().toString(date, fieldFormat());
}

/// Qt's own red weekends cannot be read on a dark palette, and its green arrows match neither.
void makePlain(QCalendarWidget &calendar)
{
    calendar.setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day) {
        calendar.setWeekdayTextFormat(static_cast<Qt::DayOfWeek>(day), {});
    }
    for (const auto &[name, arrow] : {std::pair(u"qt_calendar_prevmonth"_s, Qt::LeftArrow),
                                      std::pair(u"qt_calendar_nextmonth"_s, Qt::RightArrow)}) {
        if (auto *button = calendar.findChild<QToolButton *>(name)) {
            QPalette onBar;
            onBar.setColor(QPalette::WindowText, onBar.color(QPalette::HighlightedText));
            onBar.setColor(QPalette::ButtonText, onBar.color(QPalette::HighlightedText));
            button->setPalette(onBar);
            button->setArrowType(arrow);
        }
    }
}

} // namespace

DateField::DateField(QWidget *parent)
    : QLineEdit(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto *button = new QToolButton(this);
    button->setObjectName(u"calendarButton"_s);
    button->setAccessibleName(tr("Calendar"));
    button->setArrowType(Qt::DownArrow);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setCursor(Qt::ArrowCursor);
    const int side = fontMetrics().height() * 5 / 4;
    button->setFixedSize(side, side);
    setTextMargins(0, 0, button->width(), 0);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 3, 0);
    layout->addWidget(button, 0, Qt::AlignRight);

    connect(button, &QToolButton::clicked, this, &DateField::showCalendar);
    connect(this, &QLineEdit::editingFinished, this, &DateField::takeText);
    connect(this, &QLineEdit::textChanged, this, [this] { setPalette({}); });
}

void DateField::setDate(QDate date)
{
    m_date = date;
    setText(fieldText(date));
}

void DateField::commit()
{
    try {
        enter(typedDate());
    } catch (const Error &) {
        // The caller shows the message.
        QToolTip::hideText();
        setFocus();
        selectAll();
        throw;
    }
}

QSize DateField::sizeHint() const
{
    const int letters =
        std::max(fontMetrics().horizontalAdvance(u"00/00/0000"_s), fontMetrics().horizontalAdvance(placeholderText()));
    return {letters + textMargins().right() + fontMetrics().height(), QLineEdit::sizeHint().height()};
}

QDate DateField::typedDate() const
{
    if (text() == fieldText(m_date)) {
        return m_date;
    }
    if (text().trimmed().isEmpty() && !placeholderText().isEmpty()) {
        return {};
    }
    const QDate near = m_date.isValid() ? m_date : m_today;
    const bool dayFirst = fieldFormat().indexOf(u'd') < fieldFormat().indexOf(u'M');
    const QDate typed = readTypedDate(text(), dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst, near);
    if (!typed.isValid()) {
        throw Error(tr("“%1” is not a date. Write it like %2.").arg(shortened(text()), fieldText(near)));
    }
    if (m_latest.isValid() && typed > m_latest) {
        throw Error(tr("Choose a date no later than %1.").arg(fieldText(m_latest)));
    }
    return typed;
}

void DateField::takeText()
{
    try {
        enter(typedDate());
    } catch (const Error &error) {
        QPalette refused;
        refused.setColor(QPalette::Text, colors(palette()).bad);
        setPalette(refused);
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(error.message()), this);
        announce(this, error.message());
    }
}

void DateField::enter(QDate date)
{
    const bool changed = date != m_date;
    setDate(date);
    if (changed) {
        emit dateEntered(date);
    }
}

void DateField::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_F4 || (key == Qt::Key_Down && event->modifiers().testFlag(Qt::AltModifier))) {
        showCalendar();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        takeText();
        const QDate stepped = m_date.isValid() ? m_date.addDays(key == Qt::Key_Up ? 1 : -1) : m_today;
        enter(m_latest.isValid() ? std::min(stepped, m_latest) : stepped);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void DateField::showCalendar()
{
    auto *popup = new QMenu(this);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setContentsMargins(4, 4, 4, 4);
    auto *calendar = new QCalendarWidget(popup);
    makePlain(*calendar);
    calendar->setMaximumDate(m_latest);
    calendar->setSelectedDate(m_date);
    for (const auto chosen : {&QCalendarWidget::clicked, &QCalendarWidget::activated}) {
        connect(calendar, chosen, this, [this, popup](QDate date) {
            popup->close();
            enter(date);
        });
    }
    auto *holder = new QWidgetAction(popup);
    holder->setDefaultWidget(calendar);
    popup->addAction(holder);
    popup->popup(mapToGlobal(rect().bottomLeft()));
    calendar->setFocus();
}

} // namespace gamenight::bowling
