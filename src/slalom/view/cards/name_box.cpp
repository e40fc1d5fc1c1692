#include "slalom/view/cards/name_box.h"

#include "common/view/theme.h"
#include "slalom/view/slalom_document.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace gamenight::slalom {
namespace {

bool isEnter(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

NameBox::NameBox(SlalomDocument &document, QWidget &field, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_field(field)
    , m_edit(new QLineEdit(this))
    , m_hint(new QLabel(this))
{
    m_edit->setObjectName("nameEdit");
    m_edit->setAccessibleName(tr("Your name"));
    m_edit->setPlaceholderText(tr("Your name"));
    m_edit->setMaxLength(longestName);
    setRole(m_hint, "caption");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_edit, 1);
    row->addWidget(m_hint);
    m_edit->installEventFilter(this);
    field.installEventFilter(this);
    hide();
}

NameBox::~NameBox()
{
    // Its end takes the focus from it, which must not be answered.
    m_edit->removeEventFilter(this);
}

void NameBox::refresh()
{
    if (!m_document.asksForName() && m_edit->hasFocus()) {
        m_field.setFocus();
    }
    if (m_document.asksForName() && isHidden()) {
        m_edit->setText(m_document.settings().player);
    }
    setVisible(m_document.asksForName());
    showHint();
}

bool NameBox::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress) {
        const auto &key = *static_cast<QKeyEvent *>(event);
        return watched == &m_field ? fieldKey(key) : nameKey(key);
    }
    if (watched == m_edit && (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)) {
        showHint();
        // A name that was typed is kept even if the player then clicks elsewhere.
        if (event->type() == QEvent::FocusOut && m_edit->isModified() &&
            static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason) {
            m_document.nameRun(m_edit->text());
        }
    }
    return false;
}

void NameBox::showHint()
{
    if (m_edit->hasFocus()) {
        m_hint->setText(tr("Enter keeps it"));
    } else {
        m_hint->setText(m_edit->text().isEmpty() ? tr("Press Enter to sign") : tr("Not you? Press Enter"));
    }
}

bool NameBox::fieldKey(const QKeyEvent &event)
{
    if (!isEnter(event) || event.isAutoRepeat() || m_document.settings().keys.control(event.key())) {
        return false;
    }
    m_document.askForName();
    const bool opens = m_edit->isVisible();
    if (opens) {
        m_edit->setFocus();
        m_edit->selectAll();
    }
    return opens;
}

bool NameBox::nameKey(const QKeyEvent &event)
{
    // A key that is still down from before must not type over the name.
    if (!m_edit->isModified() && event.isAutoRepeat()) {
        return true;
    }
    if (event.key() == Qt::Key_Escape) {
        m_edit->setText(m_document.settings().player);
    } else if (!isEnter(event)) {
        return false;
    }
    m_document.nameRun(m_edit->text());
    m_field.setFocus();
    return true;
}

} // namespace gamenight::slalom
