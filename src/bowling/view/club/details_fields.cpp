#include "bowling/view/club/details_fields.h"

#include "bowling/view/club/club_document.h"
#include "common/model/strings.h"
#include "common/view/search_completer.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QStringListModel>

namespace gamenight::bowling {

DetailsFields::DetailsFields(QFormLayout &form, QWidget *after)
    : m_form(form)
    , m_ball(addField(u"gameBall"_s, tr("Ba&ll:")))
    , m_centre(addField(u"gameCentre"_s, tr("C&entre:")))
    , m_pattern(addField(u"gamePattern"_s, tr("Oil &pattern:")))
    , m_note(addField(u"gameNote"_s, tr("&Note:")))
{
    for (QLineEdit *field : {m_ball, m_centre, m_pattern, m_note}) {
        QWidget::setTabOrder(std::exchange(after, field), field);
    }
}

QLineEdit *DetailsFields::addField(const QString &name, const QString &label)
{
    auto *field = new QLineEdit(m_form.parentWidget());
    field->setObjectName(name);
    field->setAccessibleName(QString(label).remove(u'&').remove(u':').trimmed());
    m_form.addRow(label, field);
    m_form.setRowVisible(field, false);
    return field;
}

bool DetailsFields::isShown() const
{
    return m_form.isRowVisible(m_ball);
}

void DetailsFields::setFocus()
{
    m_ball->setFocus();
}

void DetailsFields::show(ClubDocument &club)
{
    for (QLineEdit *field : {m_ball, m_centre, m_pattern, m_note}) {
        m_form.setRowVisible(field, true);
    }
    for (const auto &entry : {std::pair(m_ball, GameDetail::Ball), std::pair(m_centre, GameDetail::Centre),
                              std::pair(m_pattern, GameDetail::Pattern)}) {
        club.read(
            entry.first, [detail = entry.second](ClubStore &store) { return store.detailValues(detail); },
            [field = entry.first](const QStringList &values) {
                field->setCompleter(searchCompleter(new QStringListModel(values, field), field));
            });
    }
}

void DetailsFields::setDetails(const GameDetails &details)
{
    offer(details);
    m_note->setText(details.note);
}

void DetailsFields::offer(const GameDetails &details)
{
    for (const auto &[field, text] : {std::pair(m_ball, details.ball), std::pair(m_centre, details.centre),
                                      std::pair(m_pattern, details.pattern)}) {
        if (!field->isModified()) {
            field->setText(text);
        }
    }
}

void DetailsFields::clearForNextBowler()
{
    m_ball->setText({});
    m_note->setText({});
    m_centre->setModified(isShown());
    m_pattern->setModified(isShown());
}

GameDetails DetailsFields::details() const
{
    return {m_ball->text().simplified(), m_centre->text().simplified(), m_pattern->text().simplified(),
            m_note->text().trimmed()};
}

} // namespace gamenight::bowling
