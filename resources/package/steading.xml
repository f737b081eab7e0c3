<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-steading">
    <comment>Steading save or replay</comment>
    <comment xml:lang="de">Spielstand oder Aufzeichnung von Steading</comment>
    <comment xml:lang="es">Partida o repetición de Steading</comment>
    <comment xml:lang="fr">Sauvegarde ou enregistrement de Steading</comment>
    <icon name="steading"/>
    <glob pattern="*.steading"/>
    <magic priority="40">
      <match type="string" offset="0" value="STEADING"/>
    </magic>
  </mime-type>
</mime-info>
