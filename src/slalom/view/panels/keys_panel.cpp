#include "slalom/view/panels/keys_panel.h"

#include "slalom/view/slalom_actions.h"
#include "slalom/view/slalom_document.h"
#include "ui_slalom_keys.h"

namespace gamenight::slalom {

KeysPanel::KeysPanel(const SlalomDocument &document, const SlalomActions &actions, QWidget *parent)
    : QFrame(parent)
    , m_document(document)
    , m_ui(std::make_unique<Ui::KeysPanel>())
{
    m_ui->setupUi(this);
    m_ui->soundButton->setDefaultAction(actions.sound);
    m_ui->keysButton->setDefaultAction(actions.changeKeys);
    connect(&document, &SlalomDocument::changed, this, &KeysPanel::showKeys);
    showKeys();
}

KeysPanel::~KeysPanel() = default;

void KeysPanel::showKeys()
{
    const KeyBindings &keys = m_document.settings().keys;
    //: %1 and %2 are the other keys that turn left and right.
    m_ui->steerKeys->setText(tr("Arrows or %1 / %2").arg(keys.keyNames(Control::Left), keys.keyNames(Control::Right)));
    m_ui->goKey->setText(keys.keyNames(Control::Go));
    m_ui->pauseKey->setText(keys.keyNames(Control::Pause));
    m_ui->retryKey->setText(keys.keyNames(Control::Retry));
}

} // namespace gamenight::slalom
