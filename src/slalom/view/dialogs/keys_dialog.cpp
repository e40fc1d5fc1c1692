#include "slalom/view/dialogs/keys_dialog.h"

#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/plain_text.h"
#include "ui_slalom_keys_dialog.h"

#include <QKeyEvent>
#include <QPushButton>

namespace gamenight::slalom {

KeysDialog::KeysDialog(KeyBindings keys, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::KeysDialog>())
    , m_keys(std::move(keys))
{
    m_ui->setupUi(this);
    addHeading(*this, "settings");
    for (const Control control : allControls) {
        auto *button = new QPushButton(this);
        button->setObjectName(u"key%1"_s.arg(m_buttons.size()));
        button->setAutoDefault(false);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, control] { listenFor(control); });
        m_ui->controls->addRow(KeyBindings::title(control), button);
        m_buttons += button;
    }
    connect(m_ui->buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        m_keys = {};
        listenFor(std::nullopt);
    });
    listenFor(std::nullopt);
    m_buttons.constFirst()->setFocus();
}

KeysDialog::~KeysDialog() = default;

bool KeysDialog::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (m_listening && event->type() == QEvent::FocusOut) {
        listenFor(std::nullopt);
    }
    if (!m_listening || event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_Escape || m_keys.bind(*m_listening, key)) {
        listenFor(std::nullopt);
    } else {
        m_ui->problem->showProblem(tr("That key has another use. Press a different one, or Escape."));
        adjustSize();
    }
    return true;
}

void KeysDialog::listenFor(std::optional<Control> control)
{
    m_listening = control;
    m_ui->problem->showProblem({});
    for (const Control each : allControls) {
        const QString text = each == control ? tr("Press a key…") : m_keys.keyNames(each);
        QPushButton *button = m_buttons.at(static_cast<int>(each));
        button->setText(plainLabel(text));
        //: What a key does, and the key.
        button->setAccessibleName(tr("%1: %2").arg(KeyBindings::title(each), text));
    }
}

} // namespace gamenight::slalom
